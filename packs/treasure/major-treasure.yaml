name: Major Treasure
icon: locked-chest
tier: major
text: |
  Worth something like a ship, a country house, a city's aid or a major arcana.

  Rename it when the story says what it is, or roll on the [](table:treasures-crucible).
