name: Familiar
icon: owl
editions: [preview]
path: wizard
text: |
  A little magical creature serves you, and the two of you talk mind to mind. Send it on a simple errand, and a
  story roll tells how it fares. In a trance you share its senses, and you may **push yourself** to cast from
  where it is.

  Any damage banishes it until the next session.
rules:
  trackers:
    familiar: { label: Familiar present, kind: points, max: 1, reset: session }
  offers:
    errand:
      label: Send it on an errand
      when: use
      if: { while: familiar }
      do: [{ roll: story }]
    channel:
      label: Cast through my familiar
      when: before
      withoutRoll: true
      if: { with: [spell], while: familiar }
      cost: { push: firstFree }
    banished:
      label: It takes damage and vanishes
      when: use
      cost: { spend: familiar }
