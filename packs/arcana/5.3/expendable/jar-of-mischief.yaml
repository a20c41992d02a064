name: Jar of Mischief
editions: ["5.3"]
icon: covered-jar
tier: trivial
works: own
kind: expendable
touchstones: [chaos, random, unknown function]
effect: It lets loose a surge of wild magic. A 3d story roll says how that goes, and the surge decides its function.
text: |
  Something flutters in the pink fumes inside. It smells of berries, and opens with a bang.

  **To wake it,** force the seal.

  **Colors:** wildflower pink, sly purple, joyous teal.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: never }
  offers:
    open:
      label: Open it
      when: use
      cost: { spend: use }
      do: [{ roll: story, using: 3, tags: [spell] }]
