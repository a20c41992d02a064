name: "Kraken: Awakened from the Deep"
icon: kraken-tentacle
text: |
  The sea around the ship goes flat and starts to hum. The [kraken](monster:kraken) has been expecting you.
features: [clefts in the rock, clouds of ink]
parts:
  - name: Lashing Tentacles
    dice: 4
    traits: [shield the body]
    moves: [Throw someone far, Crush]
    guards: [Body]
  - name: Grasping Tentacles
    dice: 4
    traits: [shield the body]
    moves: [Coil round the hull, Tear it open]
    guards: [Body]
  - name: Body
    dice: 4
    traits: [too slick to grip, knows terrible things]
    moves: [Tell you a secret, Devour]
  - name: Steam Jet
    dice: 6
    section: threat
  - name: Jellyfish
    dice: 6
    section: enemy
    tier: mook
    role: swarmer
  - name: Dire Sharks
    count: 3
    section: enemy
    tier: tough
    role: brute
  - name: Naga Priest
    dice: 4
    section: enemy
    tier: elite
    role: tactician
