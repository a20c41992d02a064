name: Mythic Treasure
icon: jewel-crown
tier: mythic
text: |
  Worth something like a castle, an army, a great ritual or a bound spirit's service.

  Rename it when the story says what it is, or roll on the [](table:treasures-crucible).
