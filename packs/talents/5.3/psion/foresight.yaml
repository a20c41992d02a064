name: Foresight
icon: eye-target
editions: ["5.3"]
path: psion
text: |
  You glimpse what is to come. Once a session, while things are calm, describe a short plan and the GM says how it
  would end. If it is risky, a montage roll decides that. Only then do you choose whether to go through with it.
rules:
  trackers:
    glimpse: { label: Glimpse, kind: points, max: 1, reset: session }
  offers:
    glimpse:
      label: Foresee a safe plan
      when: use
      cost: { spend: glimpse }
    risky:
      label: Foresee a risky plan
      when: use
      cost: { spend: glimpse }
      do: [{ roll: montage }]
