name: "Ettercap: The Webbed Domain"
icon: spider-web
text: |
  Every thread in these woods runs back to the [ettercap](monster:ettercap), which feels the lightest touch on any of
  them. Its spiders are waiting to be told where you are.

  There are other ways through. The going is rough from the alarm strands to the deadly traps, and from the cocoons to
  the ettercap. A hidden way joins the strands to the cocoons, and a secret one joins the deadly traps to the
  ettercap. A startled spider runs straight to the nest. When the party takes one of these, remove that part's lock.
parts:
  - name: Alarm Strands
    dice: 4
    traits: [finer than hair]
    moves: [A spider bolts for the nest, Someone else blunders in]
  - name: Holding Traps
    dice: 4
    traits: [glue that will not let go]
    moves: [Yank you off the ground, Wind you tighter]
  - name: Deadly Traps
    dice: 4
    traits: [silk with a cutting edge]
    moves: [A wire at throat height, A noose draws shut]
    after: [Alarm Strands]
  - name: Cocoons
    dice: 4
    traits: [some of them are moving]
    moves: [A captive begs, Something is feeding]
    after: [Holding Traps]
  - name: Spider Nest
    dice: 8
    traits: [spiders as big as hares]
    moves: [Cut one of you off, Swarm and bite]
    after: [Deadly Traps]
  - name: Ettercap
    dice: 6
    traits: [may turn up anywhere]
    moves: [Bite to kill, Retreat up a line]
    hidden: true
