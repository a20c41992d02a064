name: Elemental, Fire
icon: ifrit
text: |
  A blaze that chooses where to go next. It is always starving, and leaves only cinders and slag.
role: brute
family: Elemental
traits: [too hot to approach, never has enough fuel, speaks]
moves: [Whip with flame, Soften steel, Throw off little fires]
wants: to burn this, and then the next thing
avoids: its coals going cold
colors: [Blazing Red (#e02a12), Burnt Gold (#c48a1c), Molten Orange (#f47b16)]
sights: a figure in the flames, sparks streaming up
sounds: a furnace draft, timber popping
smells: charcoal, hot iron
tables:
  - name: What lit it, and its temper
    results:
      - lightning, so it is brief and savage
      - an altar, so it expects obedience
      - a forge, so it is exact
      - a banked hearth, so it bides its time
      - a forest fire, so it knows no limit
      - a pyre, so it is grave
