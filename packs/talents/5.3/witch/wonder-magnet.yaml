name: Wonder Magnet
icon: magnet-blast
editions: ["5.3"]
path: witch
text: |
  Odd things seek you out. Two or more 1s among the dice and thorns of any action of yours set off a **wild surge**,
  like a sorcerer's. A 3d story roll tells what it does, and you **take spark** if that is a perfect.
rules:
  offers:
    surge:
      label: A wild surge follows
      when: after
      if: { roll: [action], saw: twoOnes }
      do: [{ roll: story, using: 3 }, { draw: wild-surge-crucible }]
    wonder:
      label: Take spark
      when: after
      if: { roll: [story], with: [surge], result: [perfect] }
      do: [{ gain: spark }]
