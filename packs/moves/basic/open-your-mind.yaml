name: Open Your Mind
icon: third-eye
group: basic
text: |
  Reach out to a god, a spirit or some other power for answers.
rules:
  stats: [spirit]
  questions: true
  success: { choose: 2 }
  tie: { choose: 1, text: Whatever answered is now curious about you. }
  failure: { fate: true }
  options:
    threat: { label: "What danger is on its way?" }
    avoid: { label: "How do I best steer clear of a thing that I name?" }
    sources: { label: "Where near here can power be found?" }
    forces: { label: "What are the unearthly forces doing in this place?" }
