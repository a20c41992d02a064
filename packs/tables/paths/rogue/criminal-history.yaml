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
      - I had no choice
      - I was framed
      - It was a misunderstanding
      - I'll do it again
      - Was that me? I forget
      - I can live with it
      - Never again
