name: Sorcerer
icon: fire-ray
text: |
  Old and wayward forces pour through you, and you shape them into spells as they come. You might be called a
  channeler, elementalist or stormcaller.

  When your magic surges, the crucible suggests what happens. A surge complicates the scene, but is usually less
  than an impact move.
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
