name: Dangers Crucible
icon: death-skull
text: Something that makes a place unsafe. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [savage, foul, vile, twisted, wailing, writhing]
      - [cursed, haunted, corrupted, reckless, hungry, shrieking]
      - [raging, chaotic, maddening, brutal, rampaging, vicious]
      - [hidden, shadowed, darkened, lurking, restless, silent]
      - [venomous, forbidden, bloodthirsty, forgotten, seething, stalking]
      - [relentless, feral, ancient, ensnaring, malevolent, violent]
  - key: second-word
    name: Second Word
    grid:
      - [beasts, monsters, brigands, shadows, specters, demons]
      - [spirits, bog, cults, crypt, forest, cliffs]
      - [caverns, abyss, behemoth, fiends, serpents, warriors]
      - [ruins, wraiths, crevice, wilds, graveyard, shades]
      - [storm, marsh, gorge, tangle, depths, pathways]
      - [woods, swarm, mire, mists, crags, fog]
