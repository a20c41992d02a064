name: Poison
icon: poison-bottle
group: special
text: |
  Get your venom into a foe by fang or sting. Each effect costs 1 hold.
rules:
  stats: [alertness]
  success: { hold: 3 }
  tie: { hold: 2 }
  failure: { hold: 1, fate: true }
  options:
    harm: { label: "1 harm, past armor", do: [{ deal: 1, pastArmor: true }] }
    drowsy: { label: They grow sleepy for a time }
    ruin: { label: Something of theirs is spoiled or ruined }
    confused: { label: They are muddled and easily led for a time }
    slow: { label: "They slow, stiffen or freeze for a time" }
    prolong: { label: Make one effect last much longer }
