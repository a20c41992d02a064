name: Undead, Wraith
icon: spectre
text: |
  Grief so great that it took a shape. It drifts through the dark without a sound, and the warmth goes out of whatever
  it passes.
role: brute
family: Undead
traits: [passes through walls, a killing chill around it, speaks]
moves: ["Touch, and take your warmth", Sink into shadow, Cry out in despair]
wants: everyone to feel what it feels
avoids: real happiness, which cuts it
colors: [Shadowy Purple (#43305a), Foggy Gray (#a9adb0), Ghastly Blue (#7fa9c4)]
sights: a coil of fog, a blue flicker
sounds: far-off lamenting
smells: frost, the taste of fear
tables:
  - name: What formed it
    results:
      - a war's uncounted dead
      - a palace butchered in one night
      - thirty years of one murderer's work
      - a harmless village, burned as monsters
      - the pestilence that one sailor brought ashore
      - a town's sacrifice that nobody recorded
