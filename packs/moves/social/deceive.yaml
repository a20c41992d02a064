name: Deceive
icon: duality-mask
group: social
text: |
  State the thing that you would have them believe. Anyone can lie without this move, but the GM alone then decides
  how it goes.
rules:
  stats: [cunning]
  say: What they are to believe
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    hidden: { label: Nobody uncovers the trick }
    believed: { label: They believe you }
    timing: { label: It comes at just the right moment }
    spread: { label: They pass it on }
