name: Mastermind
icon: treasure-map
editions: ["5.3"]
path: rogue
replaces: according-to-plan
text: |
  You start each session with 1 more **thread**. Spend 1 thread for a flashback in which you schemed ahead: you made
  a contact, left a decoy, arranged reinforcements, prepared an interrupt, or stole or hid something useful. Your
  other talents can be part of it.

  Play it as a 3d montage roll. Where that would prompt an impact move, the GM takes **suspense** instead.
rules:
  grants:
    story: 1
  offers:
    flashback:
      label: Flash back to the plan
      when: use
      cost: { spend: story }
      do: [{ say: [I made a contact, I left a decoy, I arranged reinforcements, I prepared an interrupt, I stole or hid something] }, { roll: montage, using: 3 }]
    trouble:
      label: The GM takes suspense
      when: after
      if: { with: [flashback], result: [messy, grim] }
      do: [{ gain: suspense }]
