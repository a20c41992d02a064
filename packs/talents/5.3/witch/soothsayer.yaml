name: Soothsayer
icon: spectre
editions: ["5.3"]
path: witch
text: |
  Once a session, call on a spirit of the place, such as one of rivers, of the night sky or of small furry things.
  It lends a **3d Spirit** pool. You or an ally can roll that as bonus dice by invoking its domain. The spirit may
  want a favor back.
rules:
  trackers:
    calls: { label: Spirits to call, singular: Spirit to call, kind: points, max: 1, reset: session }
    spirit: { label: Spirit, kind: pools, max: 3, reset: session }
  offers:
    call:
      label: Call on a spirit
      when: use
      cost: { spend: calls }
      do: [{ gain: spirit }]
    invoke:
      label: I invoke its domain
      when: before
      whose: any
      pick: [spirit]
      do: [{ dice: { pool: picked } }]
