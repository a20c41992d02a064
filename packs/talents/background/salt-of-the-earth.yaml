name: Salt of the Earth
icon: farmer
editions: [preview]
text: |
  Anyone can tell that you come from plain stock. The GM decides how an NPC takes that, unless you spend **story**
  to pick: *disdain, underestimation, kindred* or *pity*.

  **Take spark** whenever you put yourself out for ordinary people.
rules:
  offers:
    response:
      label: Decide how an NPC sees you
      when: use
      cost: { spend: story }
      do: [{ say: [Disdain, Underestimation, Kindred, Pity] }]
    help:
      label: I put myself out for ordinary people
      when: use
      do: [{ gain: spark }]
