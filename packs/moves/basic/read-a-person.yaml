name: Read a Person
icon: eye-target
group: basic
text: |
  Study someone during a tense encounter. Whenever you act on the answers, you have +1 ongoing.
rules:
  stats: [alertness]
  questions: true
  always: [{ ongoing: 1, label: acting on the answers }]
  success: { choose: 3 }
  tie: { choose: 1 }
  failure: { choose: 1, fate: true }
  options:
    truth: { label: "Are they being honest?" }
    feeling: { label: "What do they feel underneath?" }
    intent: { label: "What is their plan?" }
    wish: { label: "What are they hoping for from me?" }
    leverage: { label: "What would make them do a thing that I name?" }
    detail: { label: Any one precise question about a detail }
