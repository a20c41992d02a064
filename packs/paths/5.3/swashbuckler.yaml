name: Swashbuckler
icon: sparkling-sabre
hue: 196
editions: ["5.3"]
text: |
  Every fight is a show, and you play it with a grin, a swagger and more than your share of luck. You might be
  called a fencer, duelist or buccaneer.

  For color, name two people who loom large in your tales, and a third whom you have yet to meet. Take up to two
  creeds.
core: panache
talents:
  - audacity
  - fancy-footwork
  - improvise
  - lucky
  - natural-moxie
  - provoke
  - the-legend-of
growth: 1 more panache a scene at levels 2, 4 and 6.
tables:
  - past-entanglements
  - creeds
  - legend-crucible
