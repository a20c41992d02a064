name: Criminal History
icon: wanted-reward
text: |
  Makes a past that may catch up with a rogue: how grave the crime was, what it was, how well it is remembered, and
  what you say of it now.
tables:
  - key: severity
    name: Severity
    results: [petty, low-level, moderate, serious, severe, legendary]
  - key: nature
    name: Nature
    results:
      - theft
      - vandalism
      - treason
      - fraud
      - gambling
      - robbery
      - spying
      - bribery
      - assassination
      - smuggling
      - extortion
      - heist
      - banditry
      - arms dealing
      - impersonation
      - kidnapping
      - arson
      - necromancy
  - key: reputation
    name: Reputation
    results: [barely remembered, small bounty, known name, hunted, infamous, most wanted]
  - key: reaction
    name: Reaction
    results:
      - I did what I had to do
      - I was set up
      - It was a misunderstanding
      - I'll do it again
      - I completely forgot I did that
      - I've made peace with it
      - Never again
