name: Cleric
icon: holy-grail
hue: 46
text: |
  A god's power runs through you, to shelter the faithful and to see that god's will done. You might be called a
  priest, zealot or chosen.

  Invent your god, with a domain from the table or your own. Decide what place you hold among the faithful, and
  what your mission is.
core: channel-divinity
talents:
  - blessed
  - devout
  - healer
  - iron-will
  - rings-false
  - sermons
  - shepherd
growth: Every rite pool gains 1d at levels 3 and 6.
tables:
  - god-domains
