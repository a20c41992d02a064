name: Shock Cavalry
icon: mounted-knight
group: war
text: |
  Drive your unit straight into the foe. The two units exchange harm.
rules:
  stats: [power]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    scatter:
      label: "Scatter them, for −1 ongoing until they regroup"
      do: [{ ongoing: -1, who: [target], label: scattered }]
    retreat: { label: Pull back once the charge is spent }
