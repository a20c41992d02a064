name: "{preview: Theorem}{5.3: Spell} Crucible"
icon: spell-book
text: |
  Roll all three tables and keep two words as a theorem's name, such as *freezing chains*. Then give it a
  [school](table:schools-of-magic).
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
