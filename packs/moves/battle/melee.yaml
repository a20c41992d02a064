name: Melee
icon: sword-clash
group: battle
text: |
  Fight hand to hand. You exchange harm.
rules:
  stats: [power]
  ranges: [melee]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    overrun: { label: Take the ground that they hold }
    outmaneuver: { label: Get the better position }
    grapple: { label: Lock them in a grapple }
