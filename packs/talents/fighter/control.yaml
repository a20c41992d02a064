name: Control
icon: barrier
path: fighter
text: |
  Once a session, and again each time that you **push yourself**, claim a stretch of ground. Enemies must get
  through you to cross it, and you may **interrupt** any who try. **Take spark** if that is a perfect.

  Nobody holds back a dragon. Against so large a foe you might land a parting blow, rolling its pool, or be
  carried along with it.
rules:
  trackers:
    zone: { label: Holding a zone, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    claim:
      label: Claim a zone
      when: use
      cost: { push: firstFree }
      do: [{ gain: zone }]
    interrupt:
      label: Interrupt a foe who crosses it
      when: use
      if: { while: zone }
      do: [{ roll: interrupt }]
    held:
      label: Take spark
      when: after
      if: { with: [interrupt], result: [perfect] }
      do: [{ gain: spark }]
    leave:
      label: Give up the zone
      when: use
      do: [{ gain: zone, n: -1 }]
