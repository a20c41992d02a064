name: Berserker
icon: battle-axe
hue: 8
text: |
  Fighting is too mild a word for it: you smash whatever is in front of you until nothing is. You might be called
  a juggernaut, reaver or warbringer.

  For color, blend two sources into the root of your frenzy and pick a third that you scorn. Choose three scars
  that you show off.
core: frenzy
talents:
  - fearsome
  - flesh-wounds
  - into-the-fray
  - joyful-warrior
  - mighty
  - overkill
  - warcry
growth: 1 more free frenzy a session at levels 3 and 6.
tables:
  - frenzy-source
  - scars
