name: Weasel
icon: fox-head
path: rogue
text: |
  Once a session, and again each time that you **push yourself**, wriggle free for the moment when you are caught
  lying or in the act. A story roll tells whether they work it out afterwards.
rules:
  offers:
    wriggle:
      label: Wriggle out of it
      when: use
      cost: { push: firstFree }
      do: [{ roll: story }]
