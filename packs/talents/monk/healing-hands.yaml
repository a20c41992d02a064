name: Healing Hands
icon: glowing-hands
path: monk
text: |
  Your touch heals a **bloodied** ally without fail. Their pain passes to you, so defend with Presence or be
  bloodied yourself.
rules:
  offers:
    heal:
      label: Draw out an ally's pain
      when: use
      do: [{ clear: [bloodied], who: ally }, { roll: defense, using: presence }]
    ache:
      label: The pain leaves a mark
      when: after
      if: { with: [heal], result: [messy] }
      do: [{ take: [mark], stats: [brawn, agility] }]
    suffer:
      label: The pain bloodies you
      when: after
      if: { with: [heal], result: [grim] }
      do: [{ take: [bloodied] }]
