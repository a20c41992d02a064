name: Psychic Warrior
icon: energy-sword
editions: ["5.3"]
path: psion
text: |
  Whenever you like, you can shape weapons out of sheer will, and you wield them with Wits. Just after you take
  **vex** or **rattled**, or gain **instability**, a follow-up with them gets +1d.

  Any caster can take this, and give the weapons the look of their own magic.
rules:
  offers:
    strike:
      label: Wield a weapon of will
      when: use
      do: [{ roll: action, using: wits }]
    volatile:
      label: "I have just taken vex, rattled or instability"
      when: before
      if: { with: [strike] }
      do: [{ dice: 1 }]
