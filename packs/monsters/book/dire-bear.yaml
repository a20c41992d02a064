name: Dire Bear
icon: bear-head
text: |
  A bear the size of a barn, with claws like sickles. It knows exactly where its land begins, and gives one warning at
  most.
role: brute
family: Dire Animal
traits: [a coat too thick to cut, much faster than it looks]
moves: [Make a false charge, Roar, Pin and maul]
wants: cubs fit to inherit the forest
avoids: anyone over its border
colors: [Deep Brown (#45291a), Furry Black (#211c19), Grizzly Brown (#7a5a3c)]
sights: trunks broken at head height, plumes of breath
sounds: a roar that comes back off the hills
smells: pine resin, torn turf
tables:
  - name: What troubles it
    results:
      - more cubs than the land can feed
      - a lord's hunting party
      - a second great beast
      - new fields cut from its woods
      - ward posts that pen it in
      - two tribes at war in its valley
