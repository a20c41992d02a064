name: Weasel
icon: fox-head
path: rogue
text: |
  Caught lying, or caught in the act, you may **push yourself** to wriggle free for the moment. A story roll tells
  whether they work it out afterwards.
rules:
  offers:
    wriggle:
      label: Wriggle out of it
      when: use
      cost: { push: firstFree }
      do: [{ roll: story }]
