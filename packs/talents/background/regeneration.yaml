name: Regeneration
icon: regeneration
text: |
  If you are **bloodied** or **desperate** as a scene closes, defend against one of those harms with a 2d story
  roll. A messy shrinks it to a **mark**, and a perfect heals it.

  The gift comes with a weakness of your choosing, for example *fire, iron* or *sunlight*.
rules:
  choices:
    weakness: { label: Weakness, count: 1, from: [Fire, Iron, Sunlight] }
  offers:
    regenerate:
      label: Regenerate
      when: scene
      if: { has: [bloodied, desperate] }
      do: [{ roll: story, using: 2 }]
    shrink:
      label: The harm shrinks to a mark
      when: after
      if: { with: [regenerate], without: [heal], result: [messy], has: [bloodied, desperate] }
      do:
        - { clear: [bloodied, desperate] }
        - { take: [mark], stats: [brawn, agility] }
    heal:
      label: The harm heals
      when: after
      if: { with: [regenerate], without: [shrink], result: [perfect] }
      do: [{ clear: [bloodied, desperate] }]
