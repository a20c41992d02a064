name: Read a Situation
icon: spyglass
group: basic
text: |
  Take stock of a tense scene. Whenever you act on the answers, you have +1 ongoing.
rules:
  stats: [alertness]
  questions: true
  always: [{ ongoing: 1, label: acting on the answers }]
  success: { choose: 3 }
  tie: { choose: 1 }
  failure: { choose: 1, fate: true }
  options:
    escape: { label: "Which way out is best?" }
    weakest: { label: "Which foe is the easiest to hurt?" }
    threat: { label: "Which foe is the most dangerous?" }
    watch: { label: "What must I watch for?" }
    control: { label: "Who has the upper hand?" }
    missing: { label: "What have we overlooked?" }
    detail: { label: Any one precise question about a detail }
