name: Wrath
icon: lightning-storm
editions: [preview]
path: sorcerer
text: |
  If an ally near you is harmed or dropped and you strike back at once, that spell gets +1d and is potent.
rules:
  offers:
    avenge:
      label: Striking back at once for a hurt ally
      when: before
      if: { with: [spell] }
      do: [{ dice: 1 }, { tag: potent }]
