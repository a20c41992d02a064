name: Maelstrom
icon: vortex
path: sorcerer
text: |
  You hold nothing back from the storm of magic. Your potent spells read **5s as 6s and 4s as 1s**. Two or more
  1s, counting those 4s, set off a **magical twist**: a wild surge, vex or a curse, as in Sorcery.
rules:
  offers:
    open:
      label: Open myself to the maelstrom
      when: before
      automatic: true
      if: { with: [spell, potent] }
      do: [swing]
    twist:
      label: A magical twist follows
      when: after
      if: { with: [open], saw: twoOnes }
