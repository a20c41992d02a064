name: Witch
icon: cauldron
hue: 78
editions: ["5.3"]
text: |
  You were given the oldest magic, and can speak to the world in its own tongue. You might be called a sibyl, oracle
  or shaman.

  For color, take a strange affliction and say how you came by it. It can bring thorns and tangles, but you have
  learned to live with it.
core: hidden-magic
talents:
  - bailiwick
  - evil-eye
  - familiar
  - herbalism
  - homely-hovel
  - soothsayer
  - wonder-magnet
growth: 2 more words at levels 2, 4 and 6.
tables:
  - words-of-power
  - witch-afflictions
  - herbalism-crucible
  - hovel-crucible
