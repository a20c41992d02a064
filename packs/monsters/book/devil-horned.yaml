name: Devil, Horned
icon: devil-mask
text: |
  An officer of the hells, all horns, wings and spiked tail. It carries a burning fork, and keeps order by making
  examples.
role: brute
family: Devil
traits: [hide that turns blades, "speaks, aloud or in your mind"]
moves: [Skewer on the fork, Loose a bolt of hellfire, Leave a wound that rots]
wants: worship and dread in equal measure
avoids: meeting anyone halfway
colors: [Fiery Red (#d8321c), Burnt Orange (#c2571a), Deep Black (#151313)]
sights: a horned shadow up the wall, tines glowing
sounds: a voice inside your skull, low laughter
smells: sulfur, thick smoke
tables:
  - name: Who broke the circle
    results:
      - a priest with no god left
      - a mother who wanted her child back
      - a mage sick with envy
      - a hero who failed once
      - a singer whom nobody remembers
      - a captive in a shopkeeper's cellar
