name: Marksman
icon: archer
text: |
  Picks one target and hits it from far away. Rush it, or keep it moving.
traits: [lethal precision, exceptional range, panics close up]
moves: [Piercing Shot, Take Cover, Spot Weakness]
reactions: marksman-reactions
aliases: [marksmen]
