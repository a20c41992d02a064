name: Magus
icon: rune-sword
editions: ["5.3"]
path: warlock
text: |
  Steel and spell are one art to you, and your weapon can be a touchstone of your spells.

  Once a session, enchant it with a trait such as *flaming, pulverizing* or *seeking*. While you wield it, you may
  end the enchantment for a **potent effect**.
rules:
  trackers:
    uses: { label: Enchantments, singular: Enchantment, kind: points, max: 1, reset: session }
    enchanted: { label: Enchanted, kind: points, max: 1, reset: session, startsEmpty: true }
  choices:
    weapon: { label: Weapon, count: 1, as: touchstone }
    trait: { label: Trait, count: 0, from: [Flaming, Pulverizing, Seeking], reset: session }
  offers:
    enchant:
      label: Enchant your weapon
      when: use
      cost: { spend: uses }
      do: [{ choose: trait }, { gain: enchanted }]
    release:
      label: End the enchantment for a potent effect
      when: before
      withoutRoll: true
      if: { while: enchanted }
      cost: { spend: enchanted }
      do: [{ tag: potent }, { choose: trait, mode: clear }]
