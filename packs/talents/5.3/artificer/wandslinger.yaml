name: Wandslinger
icon: crystal-wand
editions: ["5.3"]
path: artificer
text: |
  You carry a wand built for shooting. Roll Wits to loose an *acid burst, force blast, ice shard, inferno bolt,
  static charge* or *stun beam*.

  Once a session, a bolt also has a secondary effect that suits its kind, as a critical would give.
rules:
  trackers:
    charge: { label: Secondary effect, kind: points, max: 1, reset: session }
  offers:
    fire:
      label: Fire a bolt
      when: use
      do: [{ say: [Acid burst, Force blast, Ice shard, Inferno bolt, Static charge, Stun beam] }, { roll: action, using: wits }]
    effect:
      label: Add a secondary effect
      when: after
      if: { with: [fire] }
      cost: { spend: charge }
      do: [critBonus]
