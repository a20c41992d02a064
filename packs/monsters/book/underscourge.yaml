name: Underscourge
icon: beetle-shell
text: |
  An armored digger with eyes that you cannot look away from. It hollows out the ground under its prey, and waits at
  the bottom.
role: tactician
family: Aberration
traits: [digs as fast as you run, thick plates, speaks]
moves: [Hold you with its eyes, Tunnel away, Drop the floor]
wants: a taste of what lives on top
avoids: daylight
colors: [Chitin Bronze (#8c6a35), Earthen Ochre (#b07f35), Stone Ochre (#b89a66)]
sights: sagging ground, holes a cart could enter
sounds: a tremor, mandibles ticking
smells: turned soil, ore
tables:
  - name: What it undermines
    results:
      - a meadow, herd and all
      - the market on fair day
      - a duke's lawn party
      - a mine on its luckiest morning
      - the victor's pavilion
      - a royal funeral
