name: Rebuke
icon: fist
path: paladin
text: |
  After the GM pays **suspense** for an impact move, your follow-up against whatever made it gets +1d. **Take
  spark** if that is a critical.
rules:
  offers:
    rebuke:
      label: Answering a move that was bought with suspense
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }]
    vindicated:
      label: Take spark
      when: after
      if: { with: [rebuke], result: [critical] }
      do: [{ gain: spark }]
