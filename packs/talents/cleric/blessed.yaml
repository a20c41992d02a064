name: Blessed
icon: angel-wings
path: cleric
text: |
  Once a session a higher power steps in: throw the roll that you just made again, this time with no thorns. If it
  comes up perfect, **take spark**.
rules:
  trackers:
    blessing: { label: Blessing, kind: points, max: 1, reset: session }
  offers:
    reroll:
      label: Roll again without thorns
      when: after
      cost: { spend: blessing }
      do: [reroll, { ignore: [difficulty, mark, harm, condition] }]
    favored:
      label: Take spark
      when: after
      if: { with: [reroll], result: [perfect] }
      do: [{ gain: spark }]
