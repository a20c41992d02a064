name: The Causeway Company
icon: wax-seal
text: |
  It owns the only road, and would like to own the only version of events.
notation: |
  # The Causeway Company
  - tolls (steep, rising)
  - half the town's debts
  4d blame the night watch
  8d drain the fen
