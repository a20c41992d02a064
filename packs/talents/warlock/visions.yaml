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
    shaken:
      label: The answer leaves a mark
      when: after
      if: { with: [seek], result: [messy] }
      do: [{ take: [mark], stats: [wits, presence] }]
    rattled:
      label: The answer rattles you
      when: after
      if: { with: [seek], result: [grim] }
      do: [{ take: [rattled] }]
