name: Fighter
icon: broadsword
hue: 210
text: |
  You and your weapon are one thing, and in it you have found what you are for. You might be called a blademaster,
  duelist or sergeant.

  For color, roll twice for each weapon's history. In a fight, spend mastery to change the field: blind, disarm,
  trip, pin, pull, shove, sunder or unnerve.
core: weapon-mastery
talents:
  - arcane-training
  - bulwark
  - control
  - got-your-back
  - measured-tones
  - swift-recovery
  - tactician
growth: 1 more mastery a scene at levels 3 and 6.
tables:
  - weapon-origin
