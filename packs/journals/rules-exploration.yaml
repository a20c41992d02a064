name: 5. Exploring
pages:
  - name: Three Realities
    text: |
      All of this chapter is optional, and any part of it can be used alone.

      The Grimwild is a land about a week's ride across and two long, where three worlds have run together. Mountains
      close it to the west, sea cliffs to the east, forest to the north and swamp to the south. Past those is fog, and
      whoever walks into it comes out in one of the three, with no say in which.

      | Reality | Its people | Its land | Its dangers |
      |---|---|---|---|
      | **The Remnants** | Self-reliant border folk, of many tongues and customs | Lonely villages, farms and keeps | Goblins, orcs and big beasts |
      | **The Wilds** | Wandering tribes | Trackless country, warped by raw magic | Great predators and hybrids |
      | **The Ruins** | None: its empire fell | Dead cities, and relics that still work | Aberrations and the cursed |
  - name: Expanding the Map
    text: |
      A map is **points** joined by **paths**, and everyone at the table buys them with **tokens**.

      When the GM calls **Expand the Map**, every player and the GM take 3 tokens. Draw in any order until all are spent,
      since none keep for the next round. The GM can call it at any time, and should whenever the party has run out of
      map, the story wants somewhere new, or the table asks.

      There are two more ways to a token. A discovery that matters earns 1 to 3. And a player can spend 1 story (or thread) for one,
      if a wise or an arc explains how their character knew of the place.

      Label all that you draw, and tag it with a reality if you like. Add factions as they are needed. For ideas, roll the
      [](table:settlements-crucible), [](table:sites-crucible), [](table:dangers-crucible),
      [](table:curiosities-crucible), [](table:barriers-crucible) or [](table:factions-crucible).

      Exploring also earns **spark**. Take one when you:

      - make a scene out of stopping to look;
      - wonder aloud about something that nobody can answer, and the table joins in;
      - go a long way only to see a place, which earns it for every traveller;
      - make a place one that the table will not forget.
  - name: Regions
    level: 2
    text: |
      The GM draws a rough path in from one border. One or two rounds then give enough to set out with.

      | Draw | Tokens | It is |
      |---|---|---|
      | **Settlement** (square) | 1, or 2 if major | Where people live |
      | **Site** (circle) | 1, or 2 if major | Where something can be won |
      | **Danger** (diamond) | 1, or 2 if major | A foe or a natural hazard |
      | **Major path** (solid) | 2 | Quick, and safer than most |
      | **Minor path** (dashed) | 1 | A trail |
      | **Rough path** (wavy) | 0 | Hard and risky |
      | **Pass** (oblong) | 0 | A bridge or a tunnel, drawn with a path |
      | **Waypoint** (dot) | 0, GM only | One day's ride |
      | **Curiosity** (asterisk) | 3, or 0 for the GM | A sign of something unexplained |
      | **Barrier** | 3, or 0 for the GM | A river, a range or a cliff |
      | **Area** | 3, or 0 for the GM | A wide stretch of one kind, such as a lake |

      A major point matters more to the land around it, and is drawn with a solid centre. Only a pass or a rough path gets
      over a barrier. A path may end in blank map. Waypoints lie farther apart on a major path, and a rough one may have
      none, if nobody knows how long it takes.
  - name: Settlements
    level: 2
    text: |
      The GM draws the outline, which is a plain border or a wall. A wall is a barrier. Then Expand the Map.

      | Draw | Tokens | Rule |
      |---|---|---|
      | **Road** | 1 | It runs straight between two lines that are there already. Its passes are free |
      | **Minor building** | 2 | It takes an empty block between roads, and is labelled in lower case |
      | **Major building** | 3 | The same, in capitals. It tells the GM that you want the place to matter |
      | **Curiosity, barrier, area** | 3, or 0 for the GM | Here, nothing but a pass gets over a barrier |

      The [](table:buildings-crucible) can say what a building is.
  - name: Sites
    level: 2
    text: |
      The GM places the Reward, and then everyone takes 3 tokens. Stop when all five rooms are there and the map is enough
      to play on. The GM settles the route through it, and what stands in the way.

      | Room | Holds |
      |---|---|
      | **Entrance** | Whatever keeps people out: a guard, a lock, a trap or a secret |
      | **Puzzle** | A test of wit or talk, with more than one answer |
      | **Hitch** | A setback that nobody saw coming |
      | **Showdown** | The main conflict, at high stakes |
      | **Reward** | The loot or the knowledge, and perhaps a hook |

      A room costs 1, or 2 if major, and has a label of two words. Draw it as a **structure** (square), **nature** (circle)
      or a **hazard** (diamond). Paths, passes, curiosities, barriers and areas are as in a region. An arrowhead on a path
      marks a change of height.
  - name: The Seasons
    text: |
      **Time passes** when the GM says so, usually by a month or a season. The year is spring, summer, fall and winter, of
      three months each. Name a month by joining two halves, and give it three details as it arrives.

      | Names | Details |
      |---|---|
      | [](table:spring-months) | [](table:spring-details) |
      | [](table:summer-months) | [](table:summer-details) |
      | [](table:fall-months) | [](table:fall-details) |
      | [](table:winter-months) | [](table:winter-details) |

      For less bookkeeping, speak only of a season's beginning, height and end, or give each season a 3d timer.
  - name: Expanded Downtime
    level: 2
    text: |
      This takes the place of carousing, and of the healing that downtime otherwise brings. When time passes, each
      character takes **one** action, or **two different ones** if they sell a treasure.

      | Action | Effect |
      |---|---|
      | **Rest** | Clear your marks, your harm and every condition that is not permanent. The GM may rule that a long-term one stays |
      | **Plan Ahead** | Note a preparation in a few words. You have 1 extra story (or thread), over your maximum, for a detail that fits it. It lapses when time next passes |
      | **Pursue a Goal** | Agree a task pool with the GM, such as 4d or 6d, and roll it once each time. A goal can be an arcana, a theorem, or retraining a talent or a wise |
      | **Unwind** | Play a vignette of your time off, and take 1 spark |
      | **Venture** | Make a story roll for your work or travels. It may bring a minor treasure, a rumor or an ally. A messy or worse brings a complication |
  - name: Communities
    text: |
      A party with a home keeps a **stockpile**, which is a resource pool. Giving up a treasure adds 2d if it is minor, 4d
      if major and 8d if mythic. The GM can add dice for other gains.

      When time passes, the party may roll it. Every die that drops pays 1 towards the next **asset**, which is a building,
      an event or a band of followers. Anything over goes to the asset after that.

      | Asset | Cost | Gives |
      |---|---|---|
      | Minor | 4 | Vantage, where it would help |
      | Major | 8 | Vantage, and a bonus that comes once or with every downtime |

      Give a finished asset a few traits, and somebody who speaks for it. If one is damaged, mending it is free, or takes
      1 or 2 dice from the stockpile at most. See the [](table:sample-assets).

      You can keep several stockpiles, each with a name. The GM then divides an asset's cost among them, and you roll each
      that has a share.
  - name: Hex Flowers
    text: |
      A hex flower is a table of seven results, in which each follows from the one before. Hex 1 is at the bottom, 2 and 3
      are to the right and left above it, 4 is the middle, 5 and 6 are to the right and left above that, and 7 is the top.

      Start on hex 1. Roll one die, move, and read the hex. A move off the edge comes back in at the far end of the same
      line, except at the walls along the top and the bottom, where you stay put. So low hexes come up most.

      | From | 1 | 2 | 3 | 4 | 5 | 6 |
      |---|---|---|---|---|---|---|
      | **Hex 1** | 3 | 4 | 2 | 1 | 1 | 1 |
      | **Hex 2** | 4 | 5 | 1 | 6 | 2 | 1 |
      | **Hex 3** | 1 | 6 | 4 | 1 | 3 | 5 |
      | **Hex 4** | 6 | 7 | 5 | 2 | 1 | 3 |
      | **Hex 5** | 7 | 2 | 3 | 7 | 2 | 4 |
      | **Hex 6** | 2 | 3 | 7 | 4 | 3 | 7 |
      | **Hex 7** | 5 | 7 | 6 | 5 | 4 | 6 |

      Try the @Flower[spring-weather]{spring weather}, or the @Flower[kalthazar-foothills]{Kalthazar foothills}.
