name: Sabotage
icon: powder
group: war
text: |
  Set your unit to wreck what the foe depends on.
rules:
  stats: [cunning]
  success: { choose: 2 }
  tie: { choose: 1, text: Expect it to get complicated. }
  failure: { fate: true }
  options:
    defenses: { label: Sap their defenses }
    tunnels: { label: Cave in their tunnels }
    water: { label: Foul their water }
    food: { label: Spoil their food }
    supplies: { label: Ruin their stores }
    agents: { label: Plant spies or killers among them }
