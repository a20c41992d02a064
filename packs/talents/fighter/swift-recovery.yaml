name: Swift Recovery
icon: health-increase
path: fighter
text: |
  Roll a perfect with a stat that has no mark, and you clear the **mark** from a different one.
rules:
  offers:
    recover:
      label: Clear a mark
      when: after
      if: { result: [perfect], saw: unmarkedStat }
      do: [{ clear: [mark] }]
