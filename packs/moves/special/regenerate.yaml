name: Regenerate
icon: regeneration
group: special
text: |
  Will your own injuries to close.
rules:
  stats: [spirit]
  success: { text: One wound closes., do: [{ heal: 1 }] }
  tie: { text: "Nothing heals, but your body toughens.", do: [{ forward: 1, on: armor }] }
  failure: { text: The effort drains you., fate: true }
