name: Remorhaz
icon: earth-worm
text: |
  A many-legged worm of the glaciers, whose back glows like a stove. It melts its way through the ice, and [some fools
  try to ride one](encounter:remorhaz-ride).
role: predator
family: Monstrosity
traits: [scalding to stand near, tunnels at a run, jaws that cut ice]
moves: [Erupt from below, Vent its heat, Bolt you down]
wants: a hot spring to lay in
avoids: a chill under its plates
colors: [Serpentine Blue (#3a78a8), Molten Red (#e03a16), Chitin Gray (#70747a)]
sights: a row of red spines, steam from a crevasse
sounds: ice groaning, a quenching hiss
smells: a hot pan, sulfur
tables:
  - name: What it is foretold to do
    results:
      - wake the gods under the ice
      - part a people from their land
      - eat the chosen one
      - open the tomb with no name
      - set fire to the tree that holds the sky
      - bring down the last bell
