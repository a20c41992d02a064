name: Overkill
icon: broken-skull
path: berserker
text: |
  When violence, a threat or destruction earns you a critical, choose one: add one more secondary effect, or roll
  its task pool a second time.
rules:
  offers:
    effect:
      label: "Violence, threat or destruction: one more secondary effect"
      when: after
      if: { result: [critical], without: [pool] }
      do: [critBonus]
    pool:
      label: "Violence, threat or destruction: roll the task pool again"
      when: after
      if: { result: [critical], without: [effect] }
      do: [rollPool]
