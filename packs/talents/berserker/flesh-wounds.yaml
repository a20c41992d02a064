name: Flesh Wounds
icon: bleeding-wound
editions: [preview]
path: berserker
text: |
  If you are **bloodied** and would be bloodied again, you may swap that for a **condition**, **vex** or
  **rattled**. Each of the three swaps works once a session.
rules:
  trackers:
    condition: { label: Swap for a condition, kind: points, max: 1, reset: session }
    vex: { label: Swap for vex, kind: points, max: 1, reset: session }
    rattled: { label: Swap for rattled, kind: points, max: 1, reset: session }
  offers:
    condition:
      label: Take a condition instead
      when: hit
      if: { damage: [bloodied], has: [bloodied] }
      cost: { spend: condition }
      do: [negate, { take: [condition] }]
    vex:
      label: Take vex instead
      when: hit
      if: { damage: [bloodied], has: [bloodied] }
      cost: { spend: vex }
      do: [negate, { take: [vex] }]
    rattled:
      label: Take rattled instead
      when: hit
      if: { damage: [bloodied], has: [bloodied] }
      cost: { spend: rattled }
      do: [negate, { take: [rattled] }]
