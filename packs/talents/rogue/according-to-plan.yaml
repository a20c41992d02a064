name: According to Plan
icon: treasure-map
editions: [preview]
path: rogue
text: |
  You start each session with 1 more **story**. Spend 1 story for a flashback that shows how you prepared for this
  very moment.

  Play it as a montage roll, with +1d if your expertise covers it. Where that would prompt an impact move, the GM
  takes **suspense** instead.
rules:
  grants:
    story: 1
  offers:
    flashback:
      label: Flash back to the plan
      when: use
      cost: { spend: story }
      do: [{ roll: montage }]
    expert:
      label: My expertise covers it
      when: before
      if: { with: [flashback] }
      do: [{ dice: 1 }]
    trouble:
      label: The GM takes suspense
      when: after
      if: { with: [flashback], result: [messy, grim] }
      do: [{ gain: suspense }]
