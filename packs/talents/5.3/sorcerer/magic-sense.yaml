name: Magic Sense
icon: third-eye
editions: ["5.3"]
path: sorcerer
text: |
  You [always](journal:rules-characters#reading-a-talent) feel magic that is at work nearby, and rolls to disrupt it
  get +1d. With time to study it, ask the GM two questions about it.
rules:
  offers:
    disrupt:
      label: Disrupting magic
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }]
    discern:
      label: Study magic
      when: use
      do: [{ say: [I ask two questions about it] }]
