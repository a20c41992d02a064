name: Opportunist
icon: backstab
editions: ["5.3"]
path: rogue
text: |
  Act straight after someone near you has rolled defense, and you get +1d. When an ally near you rolls a critical,
  **push yourself** to give it another critical bonus.
rules:
  offers:
    followUp:
      label: Straight after a nearby defense roll
      when: before
      if: { roll: [action] }
      do: [{ dice: 1 }]
    pileOn:
      label: "I am nearby: add a critical bonus"
      when: after
      whose: others
      if: { result: [critical] }
      cost: { push: always }
      do: [critBonus]
