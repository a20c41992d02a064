name: Siege Boar
icon: boar-tusks
text: |
  Bred to break gates in a war that ended, and turned loose in its armour. It cannot see a door without an opinion.
tier: tough
role: marauder
family: Monstrosity
count: 2
traits: [plated in rusted iron, cannot turn at speed]
moves: [Go through the wall, Toss aside]
wants: to hear the recall horn again
avoids: slick ground
sights: arrows old enough to have moss
sounds: clanking at a gallop
smells: rust and truffles
tables:
  - name: Still chained to it is
    results: [a regimental banner, half a portcullis, its handler's skeleton]
