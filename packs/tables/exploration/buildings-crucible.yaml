name: Buildings Crucible
icon: house
text: A building that matters in a settlement. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [ancient, haunted, sacred, shadowy, festive, seedy]
      - [crumbling, verdant, sprawling, overgrown, gloomy, opulent]
      - [ornate, forgotten, mysterious, arcane, immaculate, lonely]
      - [weathered, sturdy, thriving, bustling, crude, grimy]
      - [enchanted, humble, dilapidated, secluded, battered, timeworn]
      - [gilded, hidden, majestic, somber, towering, bleak]
  - key: second-word
    name: Second Word
    grid:
      - [alchemist, shrine, temple, watchtower, gemcutter, observatory]
      - [docks, barracks, armory, guild hall, scribe, graveyard]
      - [orphanage, stable, tower, market, library, brewery]
      - [baker, blacksmith, arena, keep, jail, teahouse]
      - [herbalist, tavern, inn, fletcher, manor, bathhouse]
      - [carpenter, fortune teller, weaver, glassblower, warehouse, clocktower]
