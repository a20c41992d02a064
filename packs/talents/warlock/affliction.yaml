name: Affliction
icon: voodoo-doll
editions: [preview]
path: warlock
text: |
  Once a session, lay hands on someone and pass one **harm** of yours to them, healing yourself. An ally may
  resist with a defense roll. Ask the GM whether **conditions** and other ills can pass the same way.
rules:
  trackers:
    uses: { label: Affliction, kind: points, max: 1, reset: session }
  offers:
    transfer:
      label: Pass on a harm
      when: use
      if: { has: [bloodied, rattled] }
      cost: { spend: uses }
      do:
        - { clear: [bloodied, rattled] }
        - { take: [bloodied, rattled], who: ally }
    transferSecond:
      label: Pass on the harm that left you desperate
      when: use
      if: { has: [desperate] }
      cost: { spend: uses }
      do:
        - { clear: [desperate] }
        - { take: [bloodied, rattled], asMine: true, who: ally }
