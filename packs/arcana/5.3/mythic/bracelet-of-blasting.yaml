name: Bracelet of Blasting
editions: ["5.3"]
icon: bracer
tier: mythic
works: vantage
stat: wits
touchstones: [lights, blind, flare, explosion]
effect: Your hand shoots scorching rays of every color.
text: |
  A sooty bangle that spits sparks, and shakes hard just before it fires.

  **To wake it,** brace that wrist with your free hand.

  **Colors:** scorched brass, powder gray, orange flare.
