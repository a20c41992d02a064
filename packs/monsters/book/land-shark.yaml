name: Land Shark
icon: shark-fin
text: |
  A slab of muscle and plate that swims through soil. Footsteps overhead are its dinner bell.
role: lurker
family: Monstrosity
traits: [plated past piercing, hunts by tremors, strikes in an instant]
moves: [Dive into the ground, Crunch, Pull you into its tunnel]
wants: a stretch of country to itself
avoids: paving and bedrock
colors: [Slate Gray (#66707a), Dusty Ochre (#bf9448), Old Bone (#d9cfb4)]
sights: a ridge of earth moving, a crest breaking the turf
sounds: a rumble that stops beneath you
smells: fresh furrows, dust
tables:
  - name: Where its tunnel comes out
    results:
      - in the streets of an unknown people
      - in a cave that throbs with light
      - among the roots of the first tree
      - in a mine that was sealed in haste
      - in somebody's secret cellar
      - in a glowing mushroom wood
