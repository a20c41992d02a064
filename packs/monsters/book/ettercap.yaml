name: Ettercap
icon: spider-face
text: |
  A stooped thing, half spider and walking upright, that herds true spiders like sheep. It lives at the heart of [a
  maze of snares](encounter:ettercap-lair).
role: tactician
family: Monstrosity
traits: [a master of snares, climbs anything, "speaks, though seldom"]
moves: [Cast a web, Bite with poison, Dart off along a thread]
wants: to let its traps do the fighting
avoids: damage to its handiwork
colors: [Spider Gray (#6c6a70), Venom Purple (#73308f), Forest Green (#2b5e34)]
sights: gray curtains between the trunks, a bundle kicking
sounds: silk paying out, light feet above
smells: leaf mold, old carcasses
tables:
  - name: What it has webbed over
    results:
      - a mile of briars
      - a slot canyon
      - a shuttered library
      - empty grain stores
      - a ship aground
      - a sinkhole in the forest
