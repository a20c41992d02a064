name: "Frost Giant: Break the Everfrost Curse"
icon: frozen-block
text: |
  The winter will not end until the [frost giant](monster:giant-frost) does. Its palace is three fights deep: the
  outer courtyard, the icy halls and the throne room. Each opens when the foes of the one before are beaten.
features: ["in the courtyard, ice statues ready to topple", "in the halls, a maze of passages", "in the throne room, killing cold"]
parts:
  - name: Icelings
    dice: 4
    section: enemy
    tier: mook
    role: swarmer
  - name: Remorhaz
    dice: 8
    section: enemy
    tier: elite
    role: predator
  - name: Terrifying Howling
    dice: 4
    section: threat
    after: [Icelings, Remorhaz]
  - name: Winter Wolves
    dice: 6
    section: enemy
    tier: tough
    role: predator
    after: [Icelings, Remorhaz]
  - name: Dire Winter Wolf
    dice: 6
    section: enemy
    tier: elite
    role: tactician
    after: [Icelings, Remorhaz]
  - name: Falling Icicles
    dice: 4
    section: threat
    after: [Winter Wolves, Dire Winter Wolf]
  - name: Ice Trolls
    count: 3
    section: enemy
    tier: tough
    role: brute
    after: [Winter Wolves, Dire Winter Wolf]
  - name: Air Elementals
    dice: 6
    section: enemy
    tier: elite
    role: blaster
    after: [Winter Wolves, Dire Winter Wolf]
  - name: Frost Giant
    dice: 8
    section: enemy
    tier: boss
    role: blaster
    after: [Winter Wolves, Dire Winter Wolf]
  - name: Frost Giant, at Bay
    dice: 8
    section: enemy
    tier: boss
    role: blaster
    after: [Frost Giant]
