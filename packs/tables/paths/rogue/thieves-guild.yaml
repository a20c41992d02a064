name: Thieves Guild
icon: hooded-figure
text: |
  Take two that describe a rogue's guild and one that it is nothing like.
results:
  - like family
  - turf-obsessed
  - mystics
  - just business
  - elite training
  - heroes
  - outsiders
  - in the open
  - cultish
  - mercenaries
  - influential
  - follows code
