name: Druid
icon: oak
text: |
  The untamed world lives in you: you wear the shapes of beasts and speak for the wild. You might be called a
  shapeshifter, grovekeeper or wildling.

  For color, take a tell or several: traits of plant or beast that show what you are, and that may bring vantage,
  help or tangles.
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
