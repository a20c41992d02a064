name: Visions
icon: crystal-ball
path: warlock
text: |
  Lay your mind open to forbidden knowledge, and put one exact question to the GM. The reply can be riddling or
  warped, but it is true. Afterwards, defend against **rattled**.
rules:
  offers:
    seek:
      label: Ask, then defend against rattled
      when: use
      do: [{ roll: defense }]
