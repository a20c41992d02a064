name: Backstab
icon: backstab
group: battle
text: |
  Catch someone unawares, from within reach of a weapon that you carry.
rules:
  stats: [cunning]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    unnoticed: { label: Nobody sees you }
    harm: { label: Deal your harm to them, do: [{ deal: weapon }] }
    escape: { label: Get clean away }
