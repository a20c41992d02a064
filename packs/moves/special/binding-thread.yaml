name: Binding Thread
icon: spider-web
group: special
text: |
  Loose your threads on a foe who is close enough for melee.
rules:
  stats: [cunning]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    harm: { label: "1 harm, past armor", do: [{ deal: 1, pastArmor: true }] }
    disable: { label: Foul their weapon or their armor }
    halt: { label: Bring a foe to a dead stop }
    pull: { label: Reel someone or something in }
    tie: { label: Truss someone up }
