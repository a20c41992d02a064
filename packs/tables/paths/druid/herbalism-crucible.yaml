name: Herbalism Crucible
icon: herbs-bundle
text: |
  Join a word from each table to name a herb, such as *moonwort*. That name is the touchstone of its potion.

  This crucible is by Juniper Bloom.
tables:
  - key: first-word
    name: First Word
    grid:
      - [choke, star, sun, dream, mist, zap]
      - [sticky, stone, moon, feather, soot, blast]
      - [wool, dust, devil, wild, freeze, blood]
      - [smoke, snake, honey, mirror, sting, ink]
      - [shriek, mimic, goat, worm, steel, skunk]
      - [giggle, needle, night, swell, faerie, dragon]
  - key: second-word
    name: Second Word
    grid:
      - [cap, lily, thistle, pod, stem, petal]
      - [wort, reed, bell, bud, shoot, bean]
      - [rose, flower, leaf, tongue, bark, tuber]
      - [bush, root, wood, berry, funnel, vine]
      - [shroom, spine, grass, lace, moss, seed]
      - [sprout, shade, thorn, bane, branch, weed]
