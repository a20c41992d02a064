name: Open Battle
icon: battle-gear
group: war
text: |
  Meet another unit in the field. The two exchange harm.
rules:
  stats: [power, cunning]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    break: { label: Shatter their formation }
    edge: { label: Gain +1 forward, do: [{ forward: 1 }] }
