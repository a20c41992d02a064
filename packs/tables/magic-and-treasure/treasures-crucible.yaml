name: Treasures Crucible
icon: open-treasure-chest
text: |
  Suggests what form a treasure takes. A story roll can say how good a find it is.
results:
  - favor
  - gold
  - lucrative rumor
  - jewels
  - arcana
  - deed
  - gear
  - information
  - service
  - vehicle
  - spell cast
  - contact
  - rare reagent
  - art piece
  - title or rank
  - beast
  - trade goods
  - blessing
