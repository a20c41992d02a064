name: Agile Flyer
icon: feathered-wing
group: special
text: |
  Twist, dive and loop through the air.
rules:
  stats: [alertness]
  success: { choose: 2 }
  tie: { choose: 1 }
  failure: { choose: 1, fate: true }
  options:
    escape: { label: Get out of reach }
    edge: { label: Gain +1 forward, do: [{ forward: 1 }] }
    vanish: { label: Shake off the foe }
    drop: { label: Let something fall on the foe for 2 harm, do: [{ deal: 2 }] }
