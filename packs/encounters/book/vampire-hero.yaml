name: "Vampire: The Fallen Hero"
icon: vampire-cape
text: |
  This [vampire](monster:undead-vampire) was an adventurer once. Its sheet rolls its path, its powers and its
  weaknesses, and says how to pick its talents. Write what you roll into the parts below. Their sizes are not from the
  book.
parts:
  - name: Vampire
    dice: 8
    traits: [impossible not to like, stronger than any mortal]
    moves: [Drink, Close its wounds, Smile with all its teeth]
    tier: boss
    role: skirmisher
  - name: The Hero It Was
    dice: 4
    traits: [knows how adventurers think]
    moves: [Use its old core talent, Use a talent of its path, Use a power of the grave]
    guards: [Vampire]
