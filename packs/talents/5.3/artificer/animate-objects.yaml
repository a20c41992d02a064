name: Animate Objects
icon: magic-broom
editions: ["5.3"]
path: artificer
text: |
  With time, you can stir an object into something like life. It becomes a **2d Animated** power pool, and obeys
  orders of a single word. To **assist** you, it rolls just 1d of that pool.

  Three at once will heed you. Any more carry on blindly with whatever they were made for: a broom sweeps, and a
  dagger stabs.
rules:
  trackers:
    animated: { label: Animated, kind: pools, max: 2, most: 3, reset: never }
  offers:
    animate:
      label: Animate an object
      when: use
      do: [{ gain: animated }]
    command:
      label: Command
      when: use
      pick: [animated]
      do: [{ roll: power, using: { pool: picked } }]
    assist:
      label: It assists me
      when: after
      pick: [animated]
      do: [{ assist: safe, pool: picked }]
