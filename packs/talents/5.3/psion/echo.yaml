name: Echo
icon: two-shadows
editions: ["5.3"]
path: psion
text: |
  Once a session, make a double of yourself as a **3d power pool**. It knows what you know, can do what you can, and
  draws on the same resources.

  Drop 1d from its pool to have it **assist** you, or to swap places with it. A swap is no interrupt, so it comes
  too late once an impact move is aimed at you.
rules:
  trackers:
    uses: { label: Doubles, singular: Double, kind: points, max: 1, reset: session }
    echo: { label: Echo, kind: pool, max: 3, reset: session, startsEmpty: true }
  offers:
    create:
      label: Make a double
      when: use
      cost: { spend: uses }
      do: [{ gain: echo, n: full }]
    act:
      label: It acts
      when: use
      do: [{ roll: power, using: { pool: echo } }]
    assist:
      label: It assists me
      when: after
      cost: { spend: echo }
      do: [{ assist: safe }]
    swap:
      label: Swap places
      when: use
      cost: { spend: echo }
