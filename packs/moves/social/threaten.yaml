name: Threaten
icon: angry-eyes
group: social
text: |
  Tell someone what you will do unless they comply. They choose how to respond.
rules:
  stats: [power, cunning, charm]
  say: The threat
  success: { theyChoose: 1, theirsFrom: [defy, yield] }
  tie: { theyChoose: 1 }
  failure: { text: They take it badly., fate: true }
  options:
    defy: { label: "Call the bluff, and face what comes" }
    yield: { label: Submit and comply }
    aside: { label: Step aside }
    barricade: { label: Hole up somewhere safe }
    part: { label: Hand over some of what is demanded }
    withdraw: { label: Withdraw peacefully }
