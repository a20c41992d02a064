name: Lich Skull
editions: ["5.3"]
icon: crowned-skull
tier: mythic
works: own
touchstones: [undead, command, raise, drain]
effect: It raises and commands the dead on a 2d story roll. Take harm to make them stronger.
text: |
  Its owner is not finished with it. Purple fire burns in the sockets, and it gives advice that suits itself.

  **To wake it,** hold it over your head.

  **Colors:** old bone, grave dust, necrotic glow.
rules:
  offers:
    command:
      label: Raise or command the dead
      when: use
      do: [{ roll: story, using: 2, tags: [spell] }]
    empower:
      label: Strengthen them with your own life
      when: use
      do: [{ take: [bloodied, rattled] }]
