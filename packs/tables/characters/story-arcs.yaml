name: Story Arcs
icon: open-book
text: |
  Themes for a character or the party to explore. One arc from any of the three lists is enough.
tables:
  - key: ambitions
    name: Ambitions
    results:
      - build a reputation
      - explore the world
      - finish the mission
      - make things right
      - satisfy desires
      - uncover the truth
      - spread the word
      - expand power
  - key: struggles
    name: Struggles
    results:
      - come unraveled
      - doubt convictions
      - feed my vices
      - flirt with betrayal
      - keep a secret
      - survive the storm
      - ignore the problem
      - burn at both ends
  - key: growth
    name: Growth
    results:
      - embrace change
      - escape my past
      - find belonging
      - just enjoy life
      - prove myself
      - settle debts
      - make something new
      - take charge
