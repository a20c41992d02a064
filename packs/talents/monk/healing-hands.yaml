name: Healing Hands
icon: glowing-hands
path: monk
text: |
  Your touch heals a **bloodied** ally without fail. Their pain passes to you, so defend with Presence or be
  bloodied yourself.
rules:
  offers:
    heal:
      label: Heal an ally, then defend against bloodied
      when: use
      do: [{ clear: [bloodied], who: ally }, { roll: defense, using: presence }]
