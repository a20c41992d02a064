name: Psychic
icon: psychic-waves
group: special
text: |
  Look into another's mind. They answer your questions.
rules:
  stats: [spirit]
  questions: true
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { text: They see into your mind as well., choose: 1, theyChoose: 1 }
  options:
    leverage: { label: "What would make you do a thing that I name?" }
    weakness: { label: "Where are you weak?" }
    fear: { label: "What frightens you?" }
    strength: { label: "Where are you strong?" }
    secret: { label: "What secret are you keeping?" }
    next: { label: "What will you do next?" }
