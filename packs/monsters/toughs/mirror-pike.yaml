name: Mirror Pike
icon: piranha
text: |
  It swims in reflections, from puddle to shield to polished spoon, and bites whatever is looking in.
tier: tough
role: predator
family: Monstrosity
count: 1
traits: [leaps between reflections, stranded by a dull surface]
moves: [Lunge from a blade, Pull your image under]
wants: the vain
avoids: mud and tarnish
sights: a ripple crossing a windowpane
sounds: a splash in a dry room
smells: silver polish
tables:
  - name: It is circling in
    results: [the ballroom floor, a knight's breastplate, somebody's tears]
