name: Hollow Inn
icon: tavern-sign
text: |
  A warm light on a bad road, where yesterday there was none. The beds are soft, the host is its tongue, and the
  cellar is its stomach.
tier: boss
role: lurker
family: Construct
dice: 8
traits: [you are already inside, every room is part of it, the hearth is its heart]
moves: [Swallow a doorway, Serve something drowsy, Tilt the floor toward the cellar]
fail: { dice: 6, text: It burrows for the winter }
wants: a full house
avoids: guests who sleep outside
sights: beams that rise and fall
sounds: plumbing, in a house with no pipes
smells: fresh bread over bile
tables:
  - name: In the next room
    results: [a guest from last century, a pile of polished buckles, an unfinished copy of your home]
