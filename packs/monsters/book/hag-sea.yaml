name: Hag, Sea
icon: mermaid
text: |
  She lives in a tidal cave, and is so foul to look on that sailors jump overboard. The sound of drowning is her
  favorite music.
role: tactician
family: Hag
traits: [knows what you did, sinks in one water and rises in another, speaks]
moves: [Show her face, Fill your lungs with brine, Summon things from the deep]
wants: the soul of everyone lost at sea
avoids: anybody growing rich by the water
colors: [Seaweed Green (#3b6b4a), Dark Driftwood (#5a4c3f), Sea Blue (#23729b)]
sights: hair of kelp, eyes like a dead cod's
sounds: a voice in the surf, gargling
smells: a fish market at dusk
tables:
  - name: Her spells
    times: 3
    results:
      - [swelling, shanty]
      - [rippling, groan]
      - [gurgling, grip]
      - [foamy, ebb]
      - [surging, wave]
      - [salty, current]
