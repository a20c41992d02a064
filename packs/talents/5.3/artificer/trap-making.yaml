name: Trap Making
icon: box-trap
editions: ["5.3"]
path: artificer
text: |
  With time, you lay **potent traps**. A trap's style decides what it does: *blade, collapse, entangle, fire,
  poison* or *alarm*. To lay one at a moment's notice, **push yourself**.

  **Take spark** when one is sprung and the roll is a perfect.
rules:
  trackers:
    traps: { label: Traps laid, singular: Trap, kind: points, max: 3, reset: never, startsEmpty: true }
  offers:
    lay:
      label: "Lay a trap, given time"
      when: use
      do: [{ say: [Blade, Collapse, Entangle, Fire, Poison, Alarm] }, { gain: traps, pastMax: true }]
    layNow:
      label: Lay it on the spot
      when: use
      cost: { push: always }
      do: [{ say: [Blade, Collapse, Entangle, Fire, Poison, Alarm] }, { gain: traps, pastMax: true }]
    spring:
      label: A trap is sprung
      when: use
      cost: { spend: traps }
      do: [{ roll: action, tags: [potent] }]
    sprung:
      label: Take spark
      when: after
      if: { with: [spring], result: [perfect] }
      do: [{ gain: spark }]
