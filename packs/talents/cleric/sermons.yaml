name: Sermons
icon: public-speaker
editions: [preview]
path: cleric
text: |
  With time to preach your beliefs, you manage **potent feats of persuasion**, such as turning a crowd against its
  lord or converting a goblin band. To manage one at a moment's notice, **push yourself**.

  Once ever, a sermon can have the reach of a ritual.
rules:
  trackers:
    ritual: { label: Ritual sermon, kind: points, max: 1, reset: never }
  offers:
    givenTime:
      label: A sermon, given time
      when: before
      suits: [presence]
      do: [{ tag: potent }]
    onTheSpot:
      label: A sermon, on the spot
      when: before
      cost: { push: firstFree }
      do: [{ tag: potent }]
    ritual:
      label: Preach with the reach of a ritual
      when: use
      cost: { spend: ritual }
