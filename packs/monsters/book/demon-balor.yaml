name: Demon, Balor
icon: diablo-skull
text: |
  A winged tower of flame and malice, with a whip in one hand and a blade of lightning in the other. It governs by
  ruin, and no amount of power has ever been enough.
role: tactician
family: Demon
traits: [sees through every lie, wrapped in fire, "speaks, aloud or in your mind"]
moves: [Crack the flaming whip, Swing the lightning blade, Vanish and arrive in thunder]
wants: to be admired as it deserves
avoids: the briefest slip in its command
colors: [Inferno Red (#c81e0f), Smoky Black (#2b2727), Ember Orange (#e8701a)]
sights: leaping flames, footprints that smolder
sounds: a whip like a falling tree, harsh chanting
smells: choking brimstone, ash on the tongue
tables:
  - name: As it dies
    times: 2
    results:
      - a blast levels everything near
      - a flash blinds all who watch
      - the ground spouts lava
      - burning stones fall from the sky
      - a whirlwind of fire breaks loose
      - the abyss gapes, and beckons
