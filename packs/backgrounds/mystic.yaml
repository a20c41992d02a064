name: Mystic
icon: crystal-ball
wises: [ancient prophecies, leylines, symbology]
text: |
  You have studied the signs of a world behind this one. You might carry chalk, candles and a deck of omen cards.

  Other names for it: *Occultist*, *Seer*.
