name: Disturbed Mind
icon: brain-freeze
editions: ["5.3"]
path: psion
legacy: true
text: |
  Spend **2 power points**, from [](talent:legacy-awakened-mind), for **potency** on a Wits or Presence defense.
  However the roll goes, you may **interrupt** the attacker's next impact move if it is a thinking creature.
rules:
  offers:
    bristle:
      label: A potent defense
      when: before
      if: { roll: [defense], stat: [wits, presence] }
      cost: { spend: powerPoints, n: 2 }
      do: [{ tag: potent }]
    interrupt:
      label: Interrupt a thinking attacker's next move
      when: after
      if: { with: [bristle] }
      do: [{ roll: interrupt }]
