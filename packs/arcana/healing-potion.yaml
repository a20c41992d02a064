name: Healing Potion
editions: [preview]
icon: health-potion
tier: minor
kind: expendable
touchstones: [refresh, heal, enhance]
effect: One swallow closes wounds, steadies the mind and brings back your strength.
text: |
  A small stoppered flask.

  It works once, on the scale of a potent spell, which is enough to heal harm. If there is risk, make a story roll.
