name: Mastered Theorem
icon: scroll-quill
path: wizard
text: |
  Pick one **spell theorem** that you know. Casting it gets +1d, and once a session you may cast it as a potent
  spell on top of your usual number. Wizards come to call it by your name, and campaign pools track its fame.
rules:
  trackers:
    potentSpell: { label: Extra potent spell, kind: points, max: 1, reset: session }
  choices:
    theorem: { label: Mastered theorem, count: 1, fromChoice: theorems }
  offers:
    mastered:
      label: Casting my mastered theorem
      when: before
      if: { with: [spell], without: [castPotent] }
      do: [{ dice: 1 }]
    masteredPotent:
      label: It is my mastered theorem
      when: before
      automatic: true
      if: { with: [castPotent] }
      do: [{ dice: 1 }]
    castPotent:
      label: Cast it as a potent spell
      when: use
      cost: { spend: potentSpell }
      do: [{ roll: action, using: wits, tags: [spell, potent] }]
    potentRiskless:
      label: Cast it as a potent spell without risk
      when: use
      cost: { spend: potentSpell }
