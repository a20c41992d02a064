name: Arcana Crucible
editions: ["5.3"]
icon: crystal-wand
text: |
  Take two touchstones from one or two of these themes, and add a [function](table:arcana-functions). A mythic arcana
  takes three or more, and has every function.
tables:
  - key: arcane
    name: Arcane
    grid:
      - [adapt, curiosity, unstable, mind, water, rune]
      - [plane, memory, bubble, ethereal, phase, emotion]
      - [force, scribe, blink, focus, hand, explosion]
      - [flame, echo, rift, acid, word, float]
      - [identity, lore, attune, dazzle, thought, sight]
      - [phantom, vortex, vanish, air, gate, color]
  - key: divine
    name: Divine
    grid:
      - [soothe, melody, eternal, plague, justice, heal]
      - [life, bind, sun, shield, vigor, halo]
      - [luck, truth, sentinel, rainbow, moon, spirit]
      - [virtue, sacrifice, wrath, purify, pierce, dead]
      - [blood, stars, light, blind, reflect, fate]
      - [beauty, ward, bravery, sorrow, renew, radiant]
  - key: eldritch
    name: Eldritch
    grid:
      - [shred, lock, warp, scream, tendril, mask]
      - [charm, shift, skull, trick, figment, darkness]
      - [bind, "false", cold, void, enthrall, chain]
      - [impulse, curse, shadow, steal, whisper, drain]
      - [dream, sick, confuse, desire, eye, shroud]
      - [face, grasp, flesh, silence, madness, lurk]
  - key: primal
    name: Primal
    grid:
      - [lush, claw, grow, breeze, shell, ember]
      - [storm, stone, rot, stone, thorn, blight]
      - [river, fragrant, frenzy, howl, freeze, beast]
      - [thunder, horn, flight, tail, lightning, spore]
      - [poison, swarm, root, bloom, earth, death]
      - [wither, rain, bone, sting, tree, gust]
  - key: technology
    name: Technology
    grid:
      - [fuse, disk, creativity, song, oil, stasis]
      - [crystal, cog, keen, smoke, mirror, servant]
      - [ornate, stitch, slime, pressure, quick, gravity]
      - [gold, shrapnel, wall, spark, bind, message]
      - [haven, duty, clock, command, glass, greed]
      - [dance, ring, guide, shatter, plasma, beacon]
