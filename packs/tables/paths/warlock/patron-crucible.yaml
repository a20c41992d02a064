name: Patron Crucible
icon: warlock-eye
text: |
  Take two words from each table for what a warlock's patron is and what it craves. Then settle its name, its look,
  how it speaks to you and how many others serve it.
tables:
  - key: nature
    name: Nature
    grid:
      - [cogs, abyss, scourge, veil, shadow, hollow]
      - [chimera, serpent, flame, outsider, green, balance]
      - [void, forge, phoenix, trickster, whisper, fiend]
      - [dead god, thorn, depths, tempest, reaper, storm]
      - [eternal, harbinger, tide, leviathan, prism, dragon]
      - [shroud, echo, starborn, light, dreamer, oddity]
  - key: desires
    name: Desires
    grid:
      - [chaos, beauty, minds, wealth, rarities, destruction]
      - [secrets, fun, control, magic, everything, monuments]
      - [power, victory, judgment, unity, souls, biomass]
      - [worshipers, adoration, fear, fame, revenge, knowledge]
      - [promises, purity, progress, curios, truth, experiences]
      - [influence, life, territory, perfection, order, entropy]
