name: Magnum Opus
icon: cog-lock
editions: ["5.3"]
path: artificer
text: |
  Your life's work is an unfinished **mythic arcana** with a **6d power pool**. Drop 1d from the pool first for a
  potent effect.

  As each session begins, roll its **3 touchstones** at random. You may then lock in one of them, which stays for
  good and is never rolled again.
rules:
  trackers:
    opus: { label: Magnum Opus, kind: pool, max: 6, reset: session }
    lock: { label: Lock this session, kind: points, max: 1, reset: session }
    locked: { label: Locks used, kind: points, max: 3, reset: never, startsEmpty: true }
  choices:
    rolled:
      label: This session's touchstones
      count: 3
      sharesCount: kept
      as: touchstone
      crucible: arcana-crucible
      keep: 1
      reset: session
    kept: { label: Locked touchstones, count: 0, as: touchstone, fromChoice: rolled }
  offers:
    wield:
      label: Use it
      when: use
      do: [{ roll: power, using: { pool: opus }, tags: [spell] }]
    potent:
      label: Potent effect
      when: before
      if: { with: [wield] }
      cost: { spend: thatPool }
      do: [{ tag: potent }]
    lock:
      label: Lock in a touchstone
      when: use
      if: { below: locked }
      cost: { spend: lock }
      do: [{ gain: locked }, { choose: kept, mode: add }]
