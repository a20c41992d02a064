name: Boarding a Pirate Ship
icon: pirate-flag
text: |
  Two hulls grind together in a heavy sea, and the captain has called something up from below.
notation: |
  # Boarding a Pirate Ship
  FEATURES stormy waters, cramped decks
  THREATS
  4d waves crashing
  ○○ kraken tentacles
  4d deckhands (mook brutes)
  4d rigging archers (mook marksmen)
  3 swashbucklers (tough marauders)
  4d | pirate captain (elite overseer)
