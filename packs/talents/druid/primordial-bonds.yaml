name: Primordial Bonds
icon: triforce
editions: [preview]
path: druid
text: |
  **Air, Earth, Fire** and **Water** all know you. You cast spells by asking one of them: make a story roll,
  normally 2d, with that element as the touchstone.

  For a potent spell, strain your tie to the element. It will be slower to answer afterwards, which may mean fewer
  dice, or silence until you make amends. Great deeds win the elements' trust.
rules:
  trackers:
    air: { label: Air strained, kind: points, max: 1, reset: never, startsEmpty: true }
    earth: { label: Earth strained, kind: points, max: 1, reset: never, startsEmpty: true }
    fire: { label: Fire strained, kind: points, max: 1, reset: never, startsEmpty: true }
    water: { label: Water strained, kind: points, max: 1, reset: never, startsEmpty: true }
  offers:
    cast:
      label: Cast through an element
      when: use
      do: [{ roll: story, using: 2, tags: [spell, risky] }]
    castStrained:
      label: Cast through a strained element
      when: use
      if: { at: { of: [air, earth, fire, water], min: 1, count: 1 } }
      do: [{ roll: story, using: 1, tags: [spell, risky] }]
    potent:
      label: Potent spell
      when: before
      pick: [air, earth, fire, water]
      if: { roll: [story], with: [spell] }
      do: [{ tag: potent }, { gain: picked }]
    riskless:
      label: Cast without risk
      when: use
    potentRiskless:
      label: Cast a potent spell without risk
      when: use
      pick: [air, earth, fire, water]
      do: [{ gain: picked }]
    amends:
      label: Make amends
      when: use
      pick: [air, earth, fire, water]
      do: [{ gain: picked, n: -1 }]
