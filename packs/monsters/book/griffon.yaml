name: Griffon
icon: griffin-symbol
text: |
  Eagle before and lion behind, and as proud as both. It rules the country that it can see from its peak.
role: predator
family: Monstrosity
traits: [sees all from above, untamed and splendid]
moves: [Buzz you as a warning, Tear with its beak, Scream across the valley]
wants: trespassers who take the hint
avoids: the slightest danger to its family
colors: [Lion Gold (#c9993c), Feathery White (#f2efe6), Stormy Blue (#44607f)]
sights: gold against the clouds, a measuring look
sounds: a clack of the beak, claws on scree
smells: snow wind, fresh game
tables:
  - name: Whom it plagues
    results:
      - satyrs, whose music annoys it
      - hags, for the fun of it
      - herders, for their lambs
      - carters, to see what is in the load
      - the trappers who killed its mate
      - outlaws camped on its slopes
