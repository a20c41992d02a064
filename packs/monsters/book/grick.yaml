name: Grick
icon: worm-mouth
text: |
  A cave worm with a beak in a ring of hooked arms. It is a tidy hunter, which takes one victim and leaves no mess.
role: lurker
family: Aberration
traits: [the color of the rock, a longer reach than you think]
moves: [Hook with an arm, Bite with its beak, Whip back into its hole]
wants: a kill that nobody notices
avoids: letting a meal walk by
colors: [Slate Gray (#66707a), Mauve Gray (#8f8190), Dark Olive (#4a4d2a)]
sights: a rock that flexes, one fixed stare
sounds: a click, a soft scrape
smells: wet stone, a hint of fish
tables:
  - name: What some wizard did to it
    results:
      - darkness pools around it
      - it flares as it strikes
      - its wounds leak a sleeping gas
      - it whistles piercingly
      - no sound carries near it
      - its arms reach across the cave
