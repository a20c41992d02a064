name: Expanded Wises
icon: open-book
editions: ["5.3"]
text: |
  More things to know well, for a heritage, a background of your own, or a wise that you want to swap.
columns: [Civil, Social, Historical, Natural, Mystical, Practical]
grid:
  - [laws of the land, gambling, notable figures, cartography, arcane theory, cooking]
  - [bureaucracy, banter, lost relics, natural danger, pacts & binding, smuggling]
  - [the press, leadership, ceremonial rites, pests & plague, cosmology, clockwork]
  - [business, showmanship, festivities, overland travel, local spirits, jury-rigging]
  - [taboo, blending in, architecture, unnatural beasts, divine order, makeshift gear]
  - [politics, networking, theater & arts, seeds & harvest, esoterica, humors]
