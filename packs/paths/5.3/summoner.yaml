name: Summoner
icon: magic-portal
hue: 168
editions: ["5.3"]
text: |
  You draw a creature out of another plane, to guard you and to ruin your foes. You might be called a caller, binder
  or planeswalker.

  Some vassals have a talent as their aspect:

  - A dragon has [](talent:eldritch-growth), a ghost [](talent:otherworldly-form) and a demon
    [](talent:knowing-gaze).
  - A pixie has [](talent:arcane-training), an air elemental [](talent:windcaller) and an oozeling
    [](talent:shift-form).
  - A unicorn has [](talent:healing-hands), a shadow [](talent:lurker) and a swarm of zombies [](talent:bulwark).
  - A warrior spirit has [](talent:guardian), a treant [](talent:primal-growth) and a mass of tentacles
    [](talent:fearsome).

  If your idea needs more aspects, the GM may let you give the vassal talents of your own.
core: vassal
magical: true
talents:
  - binding-word
  - fierce-protector
  - ley-magic
  - monster-menagerie
  - pocket-plane
  - portal-network
  - shared-soul
growth: 1 more aspect at levels 3 and 6.
tables:
  - build-a-vassal
