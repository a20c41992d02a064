name: Rune of Destruction
editions: ["5.3"]
icon: rune-stone
tier: major
works: own
kind: expendable
touchstones: [ruin, disaster, explosion, fire, consume]
effect: Given time to set it, it lays waste to the area when your chosen trigger occurs or an 8d timer runs out.
text: |
  A cold stone with thunder somewhere inside it.

  **To wake it,** break it in two.

  **Colors:** pulsing red, ashen stone, brimstone yellow.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: never }
    timer: { label: Until it goes off, kind: pool, max: 8, reset: never, startsEmpty: true }
  offers:
    set:
      label: Set it
      when: use
      cost: { spend: use }
      do: [{ gain: timer, n: full }]
    wait:
      label: Roll its timer
      when: use
      cost: { roll: timer }
    trigger:
      label: Its trigger occurs
      when: use
      if: { while: timer }
      do: [{ set: timer, to: 0 }]
