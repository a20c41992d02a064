name: Flesh Wounds
icon: bleeding-wound
editions: ["5.3"]
path: berserker
text: |
  Whenever you would be **bloodied**, you may take a **Flesh Wound** instead. Each is a condition that adds +1t to
  all your rolls until the scene ends. Harm from a disaster cannot be swapped.
rules:
  trackers:
    wounds: { label: Flesh Wounds, kind: points, max: 3, reset: scene, startsEmpty: true }
  offers:
    shrug:
      label: Take a Flesh Wound instead
      when: hit
      if: { damage: [bloodied], notResult: [disaster] }
      do: [negate, { gain: wounds, pastMax: true }]
    ache:
      label: My wounds hinder me
      when: before
      automatic: true
      if: { roll: [action, defense], while: wounds }
      do: [{ thorns: wounds }]
