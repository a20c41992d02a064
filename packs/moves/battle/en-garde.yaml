name: En Garde
icon: shield-bash
group: battle
text: |
  Hold a spot, or brace in some other way for an attack that is coming.
rules:
  stats: [alertness]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    riposte:
      label: Deal 1 more harm to whoever attacks next
      do: [{ forward: 1, on: harm, label: the next attacker }]
    brace: { label: Take 1 less harm while this wave lasts, do: [{ ongoing: -1, on: harmTaken, label: this wave }] }
    block: { label: No foe gets by without first taking your ground }
    shield:
      label: Allies at your back take 1 less harm while this wave lasts
      do: [{ ongoing: -1, on: harmTaken, who: [allies], label: this wave }]
    bind:
      label: One foe deals 1 less harm until they break off
      do: [{ ongoing: -1, on: harm, who: [target], label: until they break off }]
