name: Trial by Ordeal
icon: scales
text: |
  Kobold elders set one absurd test after another.
notation: |
  4d | Trial by Ordeal
