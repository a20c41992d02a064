name: Move Stealthily
icon: hooded-figure
group: basic
text: |
  Slip in, out or by while a place is under guard or watch.
rules:
  stats: [cunning]
  success: { text: You get through with no trouble., do: [{ forward: 1 }] }
  tie: { text: "You get through, though only just." }
  failure: { text: You do not get through., fate: true }
