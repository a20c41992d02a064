name: Seize by Force
icon: grab
group: basic
text: |
  Fight someone over a thing that you both want. You exchange harm.
rules:
  stats: [power]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    control: { label: The thing is firmly yours }
    awe: { label: "They are awed, shaken or scared" }
