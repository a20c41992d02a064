name: Arcana Crucible
editions: [preview]
icon: crystal-wand
text: |
  Roll all three tables and keep two words as touchstones. Add a [function](table:arcana-functions), then pick a
  fitting object and name it.
tables:
  - key: style
    name: Style
    grid:
      - [binding, soothing, grasping, shielding, curious, shadowy]
      - [flaming, slow, dire, petrifying, ethereal, majestic]
      - [alluring, silent, dazzling, piercing, sense, frenzied]
      - [cryptic, withering, primal, toxic, thunderous, prismatic]
      - [freezing, shredding, "false", harmonic, molten, wild]
      - [mesmerizing, unseen, expanding, swift, phantom, whispering]
  - key: essence
    name: Essence
    grid:
      - [oil, earth, lore, spirit, ash, barb]
      - [crystal, air, fire, lightning, acid, memory]
      - [slime, spore, shroud, stasis, sound, water]
      - [light, star, trick, siphon, thought, rift]
      - [gravity, smoke, sight, mist, bloom, poison]
      - [echo, death, bone, mirror, emotion, growth]
  - key: form
    name: Form
    grid:
      - [beacon, servant, vision, sentinel, ray, spray]
      - [ring, crown, bond, shift, guide, embers]
      - [chains, word, step, gate, wall, bolt]
      - [eye, aura, gust, tendrils, wings, wave]
      - [lock, shield, swarm, pillar, claw, dream]
      - [bubble, hand, dance, explosion, anchor, field]
