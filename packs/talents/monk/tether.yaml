name: Tether
icon: linked-rings
editions: [preview]
path: monk
text: |
  Once a session, join your spirit to someone's with a touch. You feel what they feel, can talk inside their head,
  and know where to find them.

  **Push yourself** to **assist** them at no risk, to suffer mental damage in their place, or to teleport to their
  side. What you each glimpse of the other may change your bond.
rules:
  trackers:
    link: { label: Link, kind: points, max: 1, reset: session }
  choices:
    partner: { label: Linked with, count: 0, reset: session }
  offers:
    link:
      label: Link spirits
      when: use
      cost: { spend: link }
      do: [{ choose: partner }]
    assist:
      label: Assist through the link
      when: after
      whose: others
      if: { unless: link }
      cost: { push: firstFree }
      do: [{ assist: safe }]
    absorb:
      label: Suffer this mental damage in their place
      when: hit
      whose: others
      if: { unless: link, damage: [rattled, vex, condition, dropped], notDamage: [bloodied] }
      cost: { push: firstFree }
      do: [negate, takeHit]
    absorbMark:
      label: Take this mark in their place
      when: hit
      whose: others
      if: { unless: link, stat: [wits, presence], notDamage: [rattled] }
      cost: { push: firstFree }
      do: [negate, takeHit]
    absorbUnrecorded:
      label: Suffer mental damage that they have not ticked
      when: use
      if: { unless: link }
      cost: { push: firstFree }
      do: [{ take: [mark, rattled, vex], stats: [wits, presence] }]
    teleport:
      label: Teleport to their side
      when: use
      if: { unless: link }
      cost: { push: firstFree }
