name: Weight of Reputation
icon: laurel-crown
group: social
text: |
  Let your name do the work on someone that you meet. Their relationship with you adds to your roll. Each person can
  be swayed this way once, and again only after your fame has grown.
rules:
  stats: [charm, power]
  relationship: theirs
  oncePerTarget: true
  success: { text: Your name carries lasting weight., do: [{ ongoing: 1, between: true }] }
  tie: { text: Your name opens one door., do: [{ forward: 1, between: true }] }
  failure: { text: What they know of you does you no credit., fate: true }
