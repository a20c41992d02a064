name: Swallow Whole
icon: swallower
group: special
text: |
  Try to gulp someone down.

  A swallowed player character has one way out: a success on [](move:seize-by-force) against you. If anyone else
  struggles to get out, you may hold them in with a [](move:risky-proposition).
rules:
  stats: [power]
  ranges: [melee]
  success: { text: Down they go., choose: 1 }
  tie: { text: "You get only a mouthful, and exchange harm.", do: [exchange] }
  failure: { fate: true }
  options:
    exchange: { label: Exchange harm as they go, do: [exchange] }
    unhurt: { label: Leave them unhurt }
