name: Light Cavalry
icon: horse-head
group: war
text: |
  Send your unit round a flank, or to harass the foe. The two units exchange harm.
rules:
  stats: [cunning, alertness]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    break: { label: Shatter their formation }
    demoralize: { label: Sap their morale }
    disengage: { label: Break off cleanly }
