name: Resupply
icon: old-wagon
group: war
text: |
  Pause to tend, feed and rearm your unit. Name the source of the supplies, and take whoever controls it as your
  target: your relationship with them adds to the roll.
rules:
  stats: [charm, cunning]
  relationship: mine
  say: Where the supplies come from
  success: { text: The unit recovers 3., do: [{ heal: 3 }] }
  tie: { text: The unit recovers 2., do: [{ heal: 2 }] }
  failure: { text: "The unit recovers 1, and the war goes badly on another front.", do: [{ heal: 1 }], fate: true }
