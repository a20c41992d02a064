name: Crown of Stars
editions: ["5.3"]
icon: crown
tier: mythic
works: own
touchstones: [star, meteor, night, sight, obey]
effect: You may ask the stars for a favor, and a 3d story roll says how they take it.
text: |
  A cold, dark circlet that makes you a little lighter. The constellations shift when you wear it.

  **To wake it,** call out to the sky.

  **Colors:** black void, meteorite, twinkle white.
rules:
  offers:
    ask:
      label: Ask the stars
      when: use
      do: [{ roll: story, using: 3, tags: [spell] }]
