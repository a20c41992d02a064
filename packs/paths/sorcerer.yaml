name: Sorcerer
icon: fire-ray
hue: 345
text: |
  Old and wayward forces pour through you, and you shape them into spells as they come. You might be called a
  channeler, elementalist or stormcaller.

  Your magic may surge as your twist, or when the GM uses it to Complicate Things. The crucible suggests what
  happens. A surge complicates the scene, but is usually less than an impact move.

  You and the GM may invent magic paths, techniques and twists. A twist of your own should weigh about as much as
  an impact move, or run a timer towards something worse.
core: sorcery
talents:
  - eldritch-growth
  - maelstrom
  - magic-sense
  - metamagic
  - spelleater
  - wisps
  - wrath
growth: 1 more path or technique at levels 2, 4 and 6.
tables:
  - wild-surge-crucible
