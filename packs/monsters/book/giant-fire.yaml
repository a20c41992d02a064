name: Giant, Fire
icon: giant
text: |
  A smith and a despot, cased in iron of its own forging. It believes that the world would be better hammered into
  shape, starting from [its volcano](encounter:fire-giant-lair).
role: lurker
family: Giant
traits: [bleeds lava, heat rolls off it]
moves: [Bring down a burning hammer, Throw molten rock, Send out a wall of flame]
wants: spoils to carry home to the mountain
avoids: rivers and lakes
colors: [Burnt Ember (#9c3a17), Fiery Red (#d8321c), Coal Black (#1c1b1b)]
sights: a burnt road, cooling drips of stone
sounds: bellows, a slow bubbling
smells: coke smoke, baked earth
tables:
  - name: Its seat of power
    results:
      - [charred stone bastion, island in a lava river]
      - [grand obsidian spire, sheer volcanic cliffside]
      - [ash-choked estate, billowing caldera rim]
      - [steamy sulfur baths, center of a vast plain]
      - [basalt cathedral, beneath magma-falls]
      - [clanging forgeworks, sulfuric cave system]
