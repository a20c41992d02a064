name: Ritualist
icon: candles
editions: [preview]
path: warlock
text: |
  Your rolls to invoke a ritual get +1d, and you yourself can stand in for one of its anchors. Several ritualists
  can each do so, which is a good reason to form a coven.
rules:
  offers:
    invoke:
      label: Invoking a ritual
      when: before
      do: [{ dice: 1 }]
