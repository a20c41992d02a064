name: Warcry
icon: shouting
editions: [preview]
path: berserker
text: |
  You get **2 inspiration** a session, on top of any that you already have. Spend 1 to raise one of an ally's dice
  by 1, to soothe or inflame a vex response, or to clear an ally's **rattled**.
rules:
  trackers:
    inspiration: { label: Inspiration, kind: points, max: 2, reset: session, shared: true }
  offers:
    raise:
      label: Raise a die by 1
      when: after
      whose: others
      repeat: true
      cost: { spend: inspiration }
      do: [{ die: plusOne }]
    vex:
      label: Sway a vex response
      when: use
      cost: { spend: inspiration }
      do: [{ say: [The vex response calms, The vex response grows stronger] }]
    rally:
      label: Clear an ally's rattled
      when: use
      cost: { spend: inspiration }
      do: [{ clear: [rattled], who: ally }]
