name: Settlements Crucible
icon: village
text: A place where people live. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [bustling, prosperous, ancient, secluded, snowy, dusty]
      - [quiet, deserted, trade, forgotten, shady, windy]
      - [walled, fortified, haunted, peaceful, remote, coastal]
      - [hidden, overgrown, foggy, hilly, barren, flooded]
      - [sacred, thriving, nomadic, sunlit, rocky, mountainous]
      - [isolated, ruined, abandoned, forested, sprawling, reclaimed]
  - key: second-word
    name: Second Word
    grid:
      - [village, camp, port, base, oasis, watch]
      - [outpost, settlement, market, stronghold, manor, hideout]
      - [town, colony, watchtower, ranch, harbor, den]
      - [encampment, fortress, crossroads, grove, cliffside, homestead]
      - [trading post, hamlet, sanctuary, plaza, peak, monastery]
      - [citadel, refuge, commune, farmstead, cavern, bastion]
