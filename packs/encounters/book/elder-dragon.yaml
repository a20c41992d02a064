name: "Dragon: An Elder and Its Breath"
icon: dragon-breath
text: |
  An old [dragon](monster:dragon) uses its breath as a tool as well as a weapon, and has 2 more suspense to spend that
  way. Decide what it breathes, and use only those three moves. The book gives it no pool, so it is set here as a
  boss.
parts:
  - name: Elder Dragon
    dice: 8
    traits: [terror goes before it, remembers lost ages, speaks]
    moves: [Unleash its breath, Flatten with its wings, Snap someone up]
    tier: boss
    role: blaster
  - name: Its Breath
    moves: ["Acid: leave burning puddles", "Acid: eat through armor", "Acid: dissolve masonry", "Cold: raise a wall of ice", "Cold: freeze someone fast", "Cold: numb everyone slow", "Fire: burn away cover", "Fire: soften weapons", "Fire: fill the place with smoke", "Lightning: stun one after another", "Lightning: wreck a mechanism", "Lightning: deafen with thunder", "Poison: addle wits", "Poison: set everyone retching", "Poison: leave a hanging cloud", "Necrosis: strike mortal terror", "Necrosis: sap life", "Necrosis: blight what grows"]
    suspense: 2
