name: Renown
icon: laurel-crown
text: |
  Your legend is a **4d Renown** campaign pool. Roll it when you do something that people will talk about, or when
  time passes and the tales travel. At 0d strangers know your name. Say what for, and start again.
rules:
  trackers:
    renown: { label: Renown, kind: pool, max: 4, reset: never }
  offers:
    spread:
      label: Word spreads
      when: use
      cost: { roll: renown }
    known:
      label: Become a legend
      when: use
      if: { unless: renown }
      do: [{ say: [Strangers now know this name.] }, { gain: renown, n: full }]
