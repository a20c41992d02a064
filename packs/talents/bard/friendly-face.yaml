name: Friendly Face
icon: shaking-hands
path: bard
text: |
  Each new town or city district [always](journal:rules-characters#reading-a-talent) holds someone for you: a useful
  acquaintance, a quick new friend, or a fan who knows your face. They are happy to grant a fair favor.
  Promise to repay it and you **take spark**.
rules:
  offers:
    find:
      label: Find a friendly face
      when: use
      do:
        - { say: [I know someone useful here, I quickly make a friend, A fan recognizes me] }
    promise:
      label: I promise to repay the favor
      when: use
      do: [{ gain: spark }]
