name: Artificial Parts
icon: mechanical-arm
editions: ["5.3"]
path: artificer
text: |
  Parts of your body have been replaced with better ones. Pick three perks: *built-in weapon, detachable,
  independent, keen sense, storage* or *strong*. Once a session, each perk can give +1d to a roll that it bears on.

  Pick one drawback too: *noisy, horrifying, unreliable* or *power source*.
rules:
  choices:
    perks:
      label: Perks
      count: 3
      from: [Built-in weapon, Detachable, Independent, Keen sense, Storage, Strong]
      restores: session
    drawback: { label: Drawback, count: 1, from: [Noisy, Horrifying, Unreliable, Power source] }
  offers:
    perk:
      label: A perk bears on this
      when: before
      cost: { burn: perks }
      do: [{ dice: 1 }]
