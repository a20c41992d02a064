name: Invoke Flaw
icon: puppet
group: flaw
text: |
  Propose a complication that springs from a player character's flaw. It costs you a Willpower star, unless the flaw
  is your own. They answer with [](move:tragic-flaw).
rules:
  say: The complication
  use:
    do: [{ willpower: 1, freeOnSelf: true }]
    reply: tragic-flaw
