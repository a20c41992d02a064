name: Tactician
icon: chess-knight
path: fighter
text: |
  Once a session, and again each time that you **push yourself**, tag three features of an intense scene now, and a
  fourth later on. They can be things that the GM described or things that would plainly be there.

  Whenever an ally makes use of one, you **assist** their roll at no risk. Where they need no roll, they **take
  spark** instead.
rules:
  trackers:
    planning: { label: Elements tagged, kind: points, max: 1, reset: scene, startsEmpty: true }
    late: { label: Tag held back, kind: points, max: 1, reset: scene, startsEmpty: true }
  choices:
    elements: { label: Tagged elements, count: 0, reset: scene }
  offers:
    tag:
      label: Tag three elements
      when: use
      cost: { push: firstFree }
      do: [{ choose: elements }, { gain: planning }, { gain: late }]
    tagLate:
      label: Tag one more
      when: use
      cost: { spend: late }
      do: [{ choose: elements, mode: add }]
    assist:
      label: They use a tagged element
      when: after
      whose: others
      if: { while: planning }
      do: [{ assist: safe }]
    reward:
      label: An ally uses a tagged element without a roll
      when: use
      if: { while: planning }
      do: [{ gain: spark, who: ally }]
