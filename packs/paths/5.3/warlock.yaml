name: Warlock
icon: warlock-hood
editions: ["5.3"]
hue: 286
text: |
  Some great being gives you power and expects service. The bargain may yet cut both ways. You might be called a
  magus, occultist or pactmaker.

  Give your patron a name, two natures and two desires. Their trappings are a color or sign, a way of reaching you,
  and a following. Set a bond each way, and make them a faction with the GM.
core: pact
magical: true
talents:
  - affliction
  - magus
  - knowing-gaze
  - otherworldly-form
  - blood-rituals
  - visions
  - wayfarer
growth: 1 more Eldritch Talent at levels 3 and 6.
tables:
  - patron-crucible
