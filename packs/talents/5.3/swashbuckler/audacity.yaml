name: Audacity
icon: jump-across
editions: ["5.3"]
path: swashbuckler
text: |
  When you throw all caution away, the roll reads **5s as 6s and 4s as 1s**. However it ends, onlookers are gripped
  for a moment by *awe, bewilderment, panic* or *excitement*.

  An everyday bad idea is not enough. It has to be the kind that stops people in their tracks.
rules:
  offers:
    reckless:
      label: I throw all caution away
      when: before
      if: { roll: [action, defense] }
      do: [swing, { say: [Awe, Bewilderment, Panic, Excitement] }]
