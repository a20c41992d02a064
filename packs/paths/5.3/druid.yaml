name: Druid
icon: oak
editions: ["5.3"]
hue: 105
text: |
  The untamed world lives in you: you wear the shapes of beasts and speak for the wild. You might be called a
  shapeshifter, grovekeeper or wildling.

  For color, take a tell or several: traits of plant or beast that show what you are, and that may bring vantage,
  help or tangles.

  Some beasts come with a talent from elsewhere:

  - An ape has [](talent:mighty), a bear [](talent:flesh-wounds), a lion [](talent:fearsome) and a turtle
    [](talent:bulwark).
  - A rabbit has [](talent:lucky), a fox [](talent:lurker) and a shark [](talent:aquatic).
  - A wolf has [](talent:keen-senses), a snake [](talent:poisoner) and an eagle [](talent:flight).
  - A chimpanzee has [](talent:relentless), and a honey badger [](talent:iron-will).

  Others have a wild talent of their own: a cheetah's sprint, a spider's climbing, a rhino's size, or an octopus's
  mimicry of shape and color.
core: wild-shape
magical: true
talents:
  - augury
  - awaken
  - primal-growth
  - kindred-spirits
  - primordial-bonds
  - true-shape
  - windcaller
growth: The pool gains 1d at levels 3 and 6.
tables:
  - druidic-tells
