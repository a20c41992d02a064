name: Giant, Frost
icon: ice-golem
text: |
  A chieftain of the ice, who respects only might and old custom. Each hard winter is a test that it means to pass,
  and it holds court in [a frozen palace](encounter:frost-giant-palace).
role: lurker
family: Giant
traits: [the ground freezes where it walks, all things slow near it, speaks]
moves: [Exhale winter, Call a whiteout, Swing a hammer of ice]
wants: the tundra, from edge to edge
avoids: a thaw in its marrow
colors: [Icy Blue (#a5d8ef), Frosty Gray (#c4ccd1), Stone Gray (#8a8a85)]
sights: icicles like pillars, snow from a clear sky
sounds: a lake freezing all at once
smells: cold that hurts the nose, fir
tables:
  - name: Where nobody expected it
    results:
      - inside a tower built to keep it cold
      - on a tropical shore, by a wrong door
      - on a berg drifting into harbor
      - in an archmage's workroom
      - at the heart of a snowstorm in May
      - staked out among the dunes
