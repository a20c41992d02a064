name: Great Roar
icon: sonic-shout
group: special
text: |
  Give a dreadful bellow or scream.
rules:
  stats: [power]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    deafen: { label: Every foe present is deafened }
    interrupt: { label: Break off any rite or task that needs sound }
    unfound: { label: The noise does not bring foes straight to you }
    cow:
      label: Foes in earshot have −1 forward when they attack you
      do: [{ forward: -1, who: [enemies], between: true }]
