name: Stilt Reavers
icon: wooden-pegleg
text: |
  Fen raiders who are strapped to their stilts as children. They cross a bog at a gallop and fight from twelve feet
  up.
tier: tough
role: skirmisher
family: Fey
count: 3
traits: [stride over any ground, helpless once toppled]
moves: [Hook and drag, Step over the line]
wants: dry firewood
avoids: paved roads
sights: tall shapes in the mist
sounds: a quick suck and plop
smells: eel grease
tables:
  - name: They have carried off
    results: [the salt, a midwife, the village's only boat]
