name: Rustmaw
icon: scarab-beetle
text: |
  A pony-sized bug that means you no harm, and only wants your armor. One brush of its feelers turns steel to crumbs.
role: skirmisher
family: Monstrosity
traits: [metal crumbles at its touch, a tough shell]
moves: [Scurry under cover, Munch a blade, Sniff out iron]
wants: the last nail in the building
avoids: a mouthful of wood or glass
colors: [Metal Decay (#7d6a55), Corroded Umber (#74452a), Oxide Red (#9b3a22)]
sights: feathery feelers, heaps of red flakes
sounds: busy nibbling
smells: wet iron
tables:
  - name: Since it ate an arcana
    results:
      - it shines at night
      - it sheds sparks
      - its feet do not reach the floor
      - it knows a dozen words
      - it rings when hit
      - it cannot be seen
