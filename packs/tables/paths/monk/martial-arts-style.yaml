name: Martial Arts Style
icon: high-kick
text: |
  Describes a monk's school of fighting. Take one or two concepts that it rests on, three stances or moves that it is
  known for, and two weapons that it favours.
tables:
  - key: concept
    name: Concept
    columns: [Primal, Elemental, Powerful, Idealistic, Philosophical, Stylistic]
    grid:
      - [tiger, fire, thunderstorm, harmony, foundation, ferocity]
      - [crane, water, avalanche, destruction, flourishing, deception]
      - [snake, air, tsunami, tranquility, refinement, grace]
      - [wolf, earth, whirlwind, justice, adaptation, brutality]
      - [mantis, lightning, earthquake, chaos, endurance, precision]
      - [raven, heart, volcano, freedom, transformation, patience]
  - key: stances-and-moves
    name: Stances and Moves
    grid:
      - [open palm, elbow strike, circular step, high kick, crane stance, mantis grab]
      - [spinning kick, aerial leaps, knee strike, tiger claw, side kick, close punch]
      - [low stance, breath control, joint lock, heavy strike, swift parry, leaping elbow]
      - [finger jabs, redirecting grab, pressure point, dual strikes, rooted stance, snap kick]
      - [iron forearm, chop strike, whipping attack, jumps & rolls, soft redirect, wide sweep]
      - [flowing step, iron grip, steady gaze, palm heel, backfist strike, crescent kick]
  - key: weapons
    name: Weapons
    columns: [Blunt, Flexible, Edged, Reach, Thrown, Specialized]
    grid:
      - [bo staff, chain whip, sai, monk spade, shuriken, tiger claws]
      - [three-part staff, rope dart, kama, spear, throwing spikes, spiked boots]
      - [half-staff, sickle & chain, butterfly sword, naginata, chakram, war fan]
      - [nunchaku, weight & chain, hook sword, longhandle blade, boomerang, iron knuckles]
      - [short sticks, whip blade, straight sword, trident, darts, crescent knives]
      - [batons, scarf, curved sword, scythe, throwing axes, backfist rings]
