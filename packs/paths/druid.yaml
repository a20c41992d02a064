name: Druid
icon: oak
editions: [preview]
hue: 105
text: |
  The untamed world lives in you: you wear the shapes of beasts and speak for the wild. You might be called a
  shapeshifter, grovekeeper or wildling.

  For color, take a tell or several: traits of plant or beast that show what you are, and that may bring vantage,
  help or tangles.

  Some beasts come with a talent from elsewhere:

  - A bear has [](talent:mighty), a lion [](talent:fearsome) and a rhino [](talent:bulwark).
  - A wolf has [](talent:keen-senses), a snake [](talent:poisoner) and an eagle [](talent:flight).
  - A chimpanzee has [](talent:relentless), and a honey badger [](talent:iron-will).

  Others have a wild talent of their own: a cheetah's sprint, a dolphin's speed in water, a crocodile's camouflage
  in a swamp, or an octopus's mimicry of shape and color.
core: wild-shape
magical: true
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
