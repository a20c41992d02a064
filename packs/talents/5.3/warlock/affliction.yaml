name: Affliction
icon: voodoo-doll
editions: ["5.3"]
path: warlock
text: |
  Once a session, heal one **harm** with your touch by moving it to another body: from you to someone, or from
  someone to you or a third. An ally may resist with a defense roll. Ask the GM whether **conditions** and other
  ills can pass the same way.
rules:
  trackers:
    uses: { label: Affliction, kind: points, max: 1, reset: session }
    drawn: { label: Harm drawn out, kind: points, max: 1, reset: scene, startsEmpty: true }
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
    draw:
      label: Draw out another's harm
      when: use
      cost: { spend: uses }
      do: [{ clear: [bloodied, rattled, desperate], who: ally }, { gain: drawn }]
    bear:
      label: Bear it yourself
      when: use
      if: { while: drawn }
      cost: { spend: drawn }
      do: [{ take: [bloodied, rattled] }]
    pass:
      label: Pass it to a third
      when: use
      if: { while: drawn }
      cost: { spend: drawn }
      do: [{ take: [bloodied, rattled], who: ally }]
