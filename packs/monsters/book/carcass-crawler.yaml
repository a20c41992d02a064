name: Carcass Crawler
icon: leeching-worm
text: |
  A glistening grub the length of a wagon, with a beard of numbing feelers. It follows the smell of death, and does
  not mind if its meal is merely unable to move.
role: brute
family: Aberration
traits: [one touch numbs a limb, crawls up walls]
moves: [Lash with feelers, Vomit bile, Put on a burst of speed]
wants: meat, and then more meat
avoids: an empty gut, which terrifies it
colors: [Rotten Brown (#5c4326), Dull Olive (#74733c), Vile Green (#7fa322)]
sights: bones licked white, a haze of flies
sounds: something wet being dragged, marrow cracking
smells: an open grave, sugary poison
tables:
  - name: What it feeds on
    results:
      - the losers of last week's battle
      - a cult that kept its last vow
      - a churchyard after the thaw
      - herds dead of murrain
      - drowned soldiers along a reef
      - offerings from its congregation
