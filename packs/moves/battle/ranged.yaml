name: Ranged
icon: high-shot
group: battle
text: |
  Shoot at a foe. You exchange harm.
rules:
  stats: [alertness]
  ranges: [ranged, extreme]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    pin: { label: Keep them from moving }
    unseen: { label: Stay hidden }
