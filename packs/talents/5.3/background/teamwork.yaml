name: Teamwork
icon: team-idea
editions: ["5.3"]
text: |
  You learned to pull together in a squad or a crew. On an **assist** where you share the risk, your die reads a **5
  as a 6**.

  In a group montage, a 6 of yours pairs with anyone else's to make a critical.
rules:
  offers:
    together:
      label: I share the risk
      when: before
      if: { roll: [assist] }
      do: [fives]
    montage:
      label: Someone else in this montage also rolled a 6
      when: after
      if: { roll: [montage], saw: six }
      do: [critical]
