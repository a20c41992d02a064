name: Armor
icon: armor-vest
text: |
  Fill one **Worn** circle for light armor, or both for heavy. Each session that gives you an **Armor** resource
  pool of **1d** or **2d**. Roll it when a physical consequence lands on you, and that consequence is lessened as it
  would be by a messy defense.

  Armor gets in your way as a condition does. Light armor hinders casting. Heavy armor hinders that too, and also
  speed, stealth and swimming.

  If you have [](talent:bulwark), its **2d** join this pool, even when you wear nothing, and the roll avoids the
  consequence altogether.
rules:
  trackers:
    worn: &worn
      label: Worn
      kind: points
      max: 2
      reset: never
      startsEmpty: true
      steps: [None, Light, Heavy]
    armor: { label: Armor, kind: pool, max: 0, moreFor: [worn], reset: session }
  offers:
    absorb:
      label: Lessen it
      when: hit
      if: { damage: [bloodied, dropped, condition], notDamage: [rattled] }
      cost: { roll: armor }
      do: [lessen]
    turn:
      label: Turn the blow
      when: hit
      if: { damage: [mark], stat: [brawn, agility], notDamage: [bloodied, dropped] }
      cost: { roll: armor }
      do: [lessen]
    casting: &casting
      label: It hinders my casting
      when: before
      if: { with: [spell], while: worn }
      do: [{ thorns: 1 }]
    bulk: &bulk
      label: It hinders speed, stealth or swimming
      when: before
      if: { stat: [brawn, agility], at: { of: [worn], min: 2 } }
      do: [{ thorns: 1 }]
withTalent:
  bulwark:
    trackers:
      worn: *worn
      armor: { label: Armor, kind: pool, max: 2, moreFor: [worn], reset: session }
    offers:
      absorb:
        label: Avoid it
        when: hit
        if: { damage: [bloodied, dropped, condition], notDamage: [rattled] }
        cost: { roll: armor }
        do: [negate]
      turn:
        label: Turn the blow
        when: hit
        if: { damage: [mark], stat: [brawn, agility], notDamage: [bloodied, dropped] }
        cost: { roll: armor }
        do: [negate]
      casting: *casting
      bulk: *bulk
