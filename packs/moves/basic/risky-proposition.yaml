name: Risky Proposition
icon: tightrope
group: basic
text: |
  Use this for anything done under threat that no other move covers. Any stat will do, once you have explained how
  it helps.
rules:
  stats: [power, alertness, cunning, charm, spirit]
  say: How the stat helps
  success: { text: You pull it off. }
  tie: { text: "You manage only part of it, or must take a choice that the GM sets." }
  failure: { text: The danger catches up with you., fate: true }
