name: Affliction
icon: voodoo-doll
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
      if: { has: [bloodied, rattled, desperate] }
      cost: { spend: uses }
      do:
        - { clear: [bloodied, rattled, desperate] }
        - { take: [bloodied, rattled, desperate], who: ally }
