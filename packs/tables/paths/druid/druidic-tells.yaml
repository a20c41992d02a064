name: Druidic Tells
icon: oak-leaf
text: |
  Ideas for the signs of the wild that show on a druid.
grid:
  - [thorns, blossoming, feathered, bristled, roots, fluffy]
  - [moss, bark, earthen, hoofed, vibrant, silken]
  - [vines, glowing, translucent, tangled, crystalline, smoky]
  - [tusked, velvet, murky, speckled, verdant, willowy]
  - [shimmering, antlered, ashen, spiny, gnarled, fragrant]
  - [scaly, longtoothed, dewy, breezy, misty, petals]
