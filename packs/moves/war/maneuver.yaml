name: Maneuver
icon: encirclement
group: war
text: |
  March your unit to gain the better ground.
rules:
  stats: [cunning]
  success: { text: The ground favors you for as long as you keep it., do: [{ ongoing: 1, label: holding the better ground }] }
  tie: { text: The ground favors you for a moment., do: [{ forward: 1 }] }
  failure: { text: The better ground goes to the foe., fate: true }
