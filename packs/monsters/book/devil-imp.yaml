name: Devil, Imp
icon: imp
text: |
  A cat-sized devil with a sting that muddles the mind. It starts small troubles and is gone before they grow.
role: trickster
family: Devil
traits: [cannot resist a prank, turns invisible when it likes, "speaks, aloud or in your mind"]
moves: [Sting, Become a rat or a crow, Put a jinx on an object]
wants: little upsets that lead to large ones
avoids: being caught before the joke lands
colors: [Wicked Red (#c0262c), Tarnished Gold (#9c8438), Smoky Gray (#6e6b6b)]
sights: a flicker at the eye's edge, tiny claw prints
sounds: a snigger from an empty shelf
smells: a struck match
tables:
  - name: What it has jinxed
    results:
      - a ladle that sours the soup
      - a pen that adds rude postscripts
      - a lantern that fails when needed
      - a chart whose roads wander
      - a lodestone that points to mischief
      - a puppet that is never where it was left
