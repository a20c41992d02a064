name: Heritage Crucible
icon: family-tree
text: |
  Roll a word from each table and join two or three into a people and a homeland, such as *Carvers of the Misty
  Fjords*. That heritage can be one of your backgrounds, with three wises of your own.
tables:
  - key: folk
    name: Folk
    grid:
      - [Vagrants, Birdfolk, Wayfarers, Goblins, Islanders, Fisherfolk]
      - [Riders, Clans, Seafarers, Tribes, Keepers, Settlers]
      - [Gnomes, Pilgrims, Turtlefolk, Citizens, Marauders, Carvers]
      - [Dwarves, Tieflings, Giants, Dragonborn, Tradesfolk, Valleyfolk]
      - [Nomads, Cityfolk, Humans, Halflings, Merchants, Skywatchers]
      - [Elves, Orcs, Forestfolk, Cavefolk, Raiders, Outcasts]
  - key: mood
    name: Mood
    grid:
      - [Twisted, Steel, Verdant, Golden, Emerald, Burning]
      - [Lush, Floating, Crimson, Shattered, Haunted, Enchanted]
      - [Scorched, Echoing, Misty, Glimmering, Distant, Silent]
      - [Rolling, Bountiful, Great, Sunken, Coastal, Gloomy]
      - [Abyssal, Desolate, Rocky, Windswept, Howling, Eternal]
      - [Feral, Serene, Whispering, Grim, Prosperous, Restless]
  - key: land
    name: Land
    grid:
      - [Peaks, Confederacy, Fjords, Coast, Badlands, Boglands]
      - [Kingdom, Wilds, Marsh, Isles, Thickets, Jungletown]
      - [Desert, Canyons, Highlands, Caverns, Fenlands, Borderlands]
      - [Plains, North, Moors, Ruins, Hollows, Underworld]
      - [Sea, Meadows, Outposts, Cliffs, Boomtown, Riverlands]
      - [Glaciers, Sands, Wastelands, Coalition, Blightlands, Groves]
