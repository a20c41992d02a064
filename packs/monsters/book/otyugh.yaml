name: Otyugh
icon: tentacles-barrier
text: |
  Three legs, a few tentacles and a mouth, at the bottom of a midden. It eats what the city throws away, and is open
  to arrangements.
role: brute
family: Aberration
traits: [its touch infects, a stench like a wall, "understands speech, and answers in your mind"]
moves: [Fling muck, Swallow something foul, Slap with a dripping arm]
wants: a plain bargain over who stays where
avoids: a good scrubbing
colors: [Putrid Brown (#5e4a22), Sewer Green (#566b2e), Rotten Flesh (#a08468)]
sights: an eye on a stalk above the rubbish, gnawed bones
sounds: squelching, bluebottles
smells: every drain at once
tables:
  - name: Its company
    results:
      - walking puffballs that it coughs up
      - doomsayers who herd it along
      - the sewer guild, who employ it
      - a tide of sick rats
      - a goblin witch on its back
      - a dead druid inside its head
