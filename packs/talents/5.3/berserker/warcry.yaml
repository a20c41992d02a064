name: Warcry
icon: shouting
editions: ["5.3"]
path: berserker
barred: [bard]
text: |
  Twice a session, let out a cry that heartens friends or frightens foes. It raises one of an ally's dice by 1,
  soothes or inflames a vex response, or clears an ally's **mark**.

  A bard may not take this talent.
rules:
  trackers:
    cries: { label: Warcries, singular: Warcry, kind: points, max: 2, reset: session }
  offers:
    raise:
      label: Raise a die by 1
      when: after
      whose: others
      repeat: true
      cost: { spend: cries }
      do: [{ die: plusOne }]
    vex:
      label: Sway a vex response
      when: use
      cost: { spend: cries }
      do: [{ say: [The vex response calms, The vex response grows stronger] }]
    rally:
      label: Clear an ally's mark
      when: use
      cost: { spend: cries }
      do: [{ clear: [mark], who: ally }]
