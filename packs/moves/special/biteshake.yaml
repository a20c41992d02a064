name: Biteshake
icon: sharp-lips
group: special
text: |
  Close to melee and maul a foe. You exchange harm.
rules:
  stats: [power]
  ranges: [melee]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    hurl: { label: "Fling them off, so that for now only a ranged weapon can reach you" }
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    pin: { label: Hold them down }
    ruin: { label: "Break, take or devour something of theirs" }
