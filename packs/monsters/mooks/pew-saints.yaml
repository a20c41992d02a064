name: Pew Saints
icon: prayer
text: |
  Knee-high wooden figures, worn smooth by hands. They climb down and link arms round whoever last prayed, deserving
  or not.
tier: mook
role: protector
family: Construct
dice: 4
traits: [throw themselves in the way, riddled with woodworm]
moves: [Form a ring, Cling to a sword arm]
wants: to be of use at last
avoids: harming anyone
sights: empty niches
sounds: a patter like clogs
smells: beeswax
tables:
  - name: They are sheltering
    results: [a murderer, a runaway bride, the thing you came to kill]
