name: Commoner
icon: pitchfork
wises: [local customs, practical wisdom, superstitions]
text: |
  You grew up among people who work with the seasons and make do. You might carry twine, a sturdy knife and a charm
  against bad luck.

  Other names for it: *Farmer*, *Villager*.
