name: Ship in a Bottle
editions: ["5.3"]
icon: galleon
tier: mythic
works: vantage
touchstones: [voyage, ship, hearty, crew, song]
effect: Out comes a full-sized ship, whose cheerful crew take you for their captain.
text: |
  You can hear a shanty through the glass, and you find that you worry about the crew.

  **To wake it,** pull the cork and tip it up.

  **Colors:** sloshing blue, old oak, sails white.
