name: Crumb Hounds
icon: hound
text: |
  Lean little dogs that eat your trail behind you, footprints and all. When you are well and truly lost, they move on
  to you.
tier: mook
role: predator
family: Monstrosity
count: 4
traits: [devour tracks and landmarks, cowards while you know the way]
moves: [Eat the way back, Drag down the straggler]
wants: someone nobody will find
avoids: maps read aloud
sights: clean snow where you just walked
sounds: licking
smells: nothing at all
tables:
  - name: They have just eaten
    results: [the signpost, your camp, the path to the ford]
