name: Wrath
icon: lightning-storm
editions: ["5.3"]
path: sorcerer
text: |
  If an ally near you is harmed or dropped and you strike back at once, that action gets +1d and is potent.
rules:
  offers:
    avenge:
      label: Striking back at once for a hurt ally
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }, { tag: potent }]
