name: Mirror Gaol
editions: ["5.3"]
icon: mirror-mirror
tier: mythic
works: own
touchstones: [identity, reflect, prison, sleep]
effect: It imprisons whatever it reflects, until a 3d timer runs out and the glass cracks. It mends in a day.
text: |
  The glass ripples, the angles in it are wrong, and looking makes you feel that you are falling.

  **To wake it,** draw off its cloth.

  **Colors:** deep trench, bruised plum, sickly green.
rules:
  trackers:
    glass: { label: Unbroken, kind: points, max: 1, reset: never }
    timer: { label: Until it cracks, kind: pool, max: 3, reset: never, startsEmpty: true }
  offers:
    jail:
      label: Imprison what it reflects
      when: use
      cost: { spend: glass }
      do: [{ gain: timer, n: full }]
    wait:
      label: Roll its timer
      when: use
      cost: { roll: timer }
    mend:
      label: A day passes, and it mends
      when: use
      if: { unless: timer }
      do: [{ gain: glass }]
