name: Blood Rituals
icon: candles
editions: ["5.3"]
path: warlock
replaces: ritualist
text: |
  Your rolls to invoke a ritual get +1d, and you yourself can stand in for one of its anchors. **Take spark** when
  you finish a ritual that way. Several casters can each do so, which is a good reason to form a coven.
rules:
  offers:
    invoke:
      label: Invoking a ritual
      when: before
      do: [{ dice: 1 }]
    anchored:
      label: I finished a ritual as its anchor
      when: use
      do: [{ gain: spark }]
