name: Druid
icon: oak
text: |
  The untamed world lives in you: you wear the shapes of beasts and speak for the wild. You might be called a
  shapeshifter, grovekeeper or wildling.

  For color, take a tell or several: traits of plant or beast that show what you are, and that may bring vantage,
  help or tangles.

  Some beasts, with a wild talent for each: bear ([](talent:mighty)), cheetah (a blazing sprint), chimpanzee
  ([](talent:relentless)), crocodile (camouflage in a swamp), dolphin (fast swimming), eagle ([](talent:flight)),
  honey badger ([](talent:iron-will)), lion ([](talent:fearsome)), octopus (mimicry of shape and color), rhino
  ([](talent:bulwark)), snake ([](talent:poisoner)) and wolf ([](talent:keen-senses)).
core: wild-shape
talents:
  - augury
  - awaken
  - herbalism
  - kindred-spirits
  - primordial-bonds
  - true-shape
  - windcaller
growth: The pool gains 1d at levels 3 and 6.
tables:
  - druidic-tells
