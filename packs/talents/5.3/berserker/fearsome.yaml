name: Fearsome
icon: ogre
editions: ["5.3"]
path: berserker
text: |
  Something about you frightens people: your looks, voice, bearing, dress or name. The GM decides how an NPC takes
  it, unless you spend **thread** to pick: *hostile, nervous, respectful* or *scared*.

  **Push yourself** for a **potent feat of intimidation**.
rules:
  offers:
    response:
      label: Decide how an NPC reacts
      when: use
      cost: { spend: story }
      do: [{ say: [Hostile, Nervous, Respectful, Scared] }]
    intimidate:
      label: A feat of intimidation
      when: before
      suits: [brawn]
      cost: { push: always }
      do: [{ tag: potent }]
