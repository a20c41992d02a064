name: Emberfang
editions: [preview]
icon: fire-dash
tier: major
kind: passive
touchstones: [light, flame, attack]
stat: brawn
effect: Fire runs along the blade while it is in hand, and burns whatever it meets.
text: |
  A sword with a curved blade that never quite cools.

  Its magic is on the scale of a spell and never runs out. If there is risk, roll Brawn.
