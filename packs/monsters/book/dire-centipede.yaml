name: Dire Centipede
icon: centipede
text: |
  Yard upon yard of armor and legs, with poisoned shears at the front. It has dug its hunting ground itself, and knows
  every turn.
role: skirmisher
family: Dire Animal
traits: [runs on walls and roofs, horribly quick]
moves: [Rear and hiss, Fall from above, Shear through a limb]
wants: ever more tunnels
avoids: glare and din
colors: [Burnt Sienna (#a0522d), Earthly Brown (#6f5234), Chitin Black (#1d1a1c)]
sights: a ripple of legs, lacquered plates
sounds: ticking like a hundred clocks
smells: bitter almonds, punk wood
tables:
  - name: Where its tunnels run
    results:
      - a forest of giant fungus
      - a buried palace
      - a cavern that glows blue
      - a titan's hollow bones
      - caves that flood with the tide
      - the roots of the oldest trees
