name: Roper
icon: stalagtite
text: |
  One of the stalagmites has an eye. Its sticky cords reach right across the cavern, and wind in toward a mouth.
role: lurker
family: Aberration
traits: [just another rock, cords that reach the far wall, speaks]
moves: [Bear a close look, Wind you in, Make you doubt every stone]
wants: a straggler
avoids: being studied
colors: [Cave Earth (#6a5843), Rocky Gray (#83817c), Slate Brown (#6b5f58)]
sights: a pillar that was not on the map, slack lines on the floor
sounds: stone sliding on stone
smells: cave damp, a whiff of carrion
tables:
  - name: How it escapes notice
    results:
      - it imitates a drip
      - it shifts when you look away
      - it makes you sure that the danger is behind you
      - it drinks the torchlight
      - it keeps still even when struck
      - it eats the bones too
