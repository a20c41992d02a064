name: Hydra
icon: hydra
text: |
  A marsh reptile with a thicket of necks. Cutting off a head only buys a little time, as anyone [hunting
  one](encounter:hydra-hunt) finds out.
role: brute
family: Draconic
traits: [some head is always awake, grows back its heads]
moves: [Tug you several ways, Bite from every side, Sprout a head at once]
wants: all its enemies where it can see them
avoids: a blow to its trunk
colors: [Marsh Green (#587046), Dusky Blue (#54688a), Rusty Red (#9e4128)]
sights: necks weaving above the reeds, wet scales
sounds: hissing in chorus, jaws clapping
smells: rotten weed, pond bottom
tables:
  - name: The new head
    results:
      - drips tar and breathes poison
      - is bare bone, and deathly cold
      - has no eyes but hears thoughts
      - is lovely, and sings
      - has a ram's horns
      - comes with a second hydra, grown from the old one
