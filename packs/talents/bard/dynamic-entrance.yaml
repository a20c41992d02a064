name: Dynamic Entrance
icon: theater-curtains
path: bard
text: |
  You may [always](journal:rules-characters#reading-a-talent) turn up in a scene at the spot and the moment that you
  choose, so long as your body could have got you there. A 3d story roll tells what your arrival achieves.

  You describe it, and a good result earns details worth nearly an action, or even an interrupt. The GM speaks up
  if one does not fit.
rules:
  offers:
    enter:
      label: Make an entrance
      when: use
      do: [{ roll: story, using: 3 }]
