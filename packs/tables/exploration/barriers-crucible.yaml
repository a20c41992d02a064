name: Barriers Crucible
icon: mountains
text: Country that is hard to cross. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [jagged, deep, craggy, shadowy, barren, thick]
      - [steep, narrow, thorny, frozen, marshy, howling]
      - [muddy, overgrown, dark, misty, choked, sinking]
      - [twisting, slippery, broken, winding, tangled, rough]
      - [dense, windy, snow-covered, treacherous, raging, icy]
      - [rocky, uneven, swampy, shifting, stony, rolling]
  - key: second-word
    name: Second Word
    grid:
      - [ravine, forest, hills, swamp, undergrowth, scree]
      - [cliffs, ridge, valley, crevasse, crags, mire]
      - [trail, pass, canyon, path, peaks, desert]
      - [thicket, marsh, river, shale, glacier, brush]
      - [bog, caves, brambles, mud flats, shoals, ice sheet]
      - [slopes, scrub, lava, trees, tundra, underbrush]
