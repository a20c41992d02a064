name: Sites Crucible
icon: ancient-ruins
text: A place worth exploring, or a room in one. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [ancient, abandoned, cursed, frozen, charred, silent]
      - [forgotten, lost, enchanted, mossy, clear, secluded]
      - [sacred, mystic, weird, moonlit, foggy, collapsed]
      - [haunted, sunken, buried, ruined, sulfurous, smoldering]
      - [crumbling, shattered, burned, underground, blessed, windblown]
      - [hidden, overgrown, desolate, echoing, forgotten, shaded]
  - key: second-word
    name: Second Word
    grid:
      - [altar, circle, well, chamber, labyrinth, archway]
      - [monument, sanctuary, tower, obelisk, fountain, sanctum]
      - [temple, catacombs, crypt, cairn, portal, hall]
      - [grove, shrine, spring, pillar, grotto, mine]
      - [ruins, cavern, mausoleum, pit, cemetery, lair]
      - [tomb, statue, gate, throne, dungeon, vault]
