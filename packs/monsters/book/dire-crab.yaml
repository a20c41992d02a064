name: Dire Crab
icon: crab
text: |
  It stands as high as a boathouse and eats its way along the shore. Nothing gets through its shell, except in the
  week that it sheds.
role: brute
family: Dire Animal
traits: [a shell that nothing dents, eats anything]
moves: [Brandish its claws, Pinch, Pull in two]
wants: every beach covered in its young
avoids: anything reaching its underside
colors: [Shell Red (#b83a2a), Coral Pink (#ee8577), Fleshy Orange (#e69560)]
sights: rocks cut clean through, pits in the sand
sounds: plates grinding, legs on shingle
smells: wrack, dead fish
tables:
  - name: What it wears for a shell
    results:
      - a wreck with its ghosts aboard
      - a turret still stocked with powder
      - a giant's skull
      - the ribs of a whale
      - a gnome's diving boat
      - an enormous cookpot
