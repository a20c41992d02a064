name: Ogre
icon: troglodyte
text: |
  Ten feet of gristle with a tree limb in its fist. It breaks things because that passes the time.
role: brute
family: Giantkin
traits: [monstrously strong, slow to move or to change its mind, speaks]
moves: [Squeeze, Roar in a temper, Fall on someone]
wants: a long walk with plenty to smash
avoids: being made a fool of by little folk
colors: [Rustic Tan (#b58d5c), Dirty Brown (#5f4a32), Forest Green (#2b5e34)]
sights: a head among the branches, a knotted club
sounds: thudding steps, grumbling
smells: sweat, raw mutton
tables:
  - name: Who follows it
    results:
      - trolls, its in-laws
      - goblins, out of terror
      - marsh spirits that it somehow bound
      - fey who find it thrilling
      - hill giants who admire its brains
      - forty more ogres
