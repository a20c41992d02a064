name: "Balor: Hell to Pay"
icon: diablo-skull
text: |
  Someone got the summoning half right. The cathedral is burning, the summoners are ash, and the
  [balor](monster:demon-balor) is walking out into the capital.
parts:
  - name: Head
    dice: 8
    traits: [hard to reach]
    moves: [Say the unbearable, Do something cruel]
  - name: Demonic Magic
    dice: 8
    traits: [wards its master]
    moves: [Call lesser demons, Set the air alight]
    guards: [Head]
  - name: Burning Whip
    dice: 4
    traits: [keeps you from the head]
    moves: [Lash out, Haul you in]
    guards: [Head]
  - name: Crackling Sword
    dice: 4
    traits: [keeps you from the head]
    moves: [Swing for the neck, Throw an arc of lightning]
    guards: [Head]
  - name: Body
    dice: 8
    traits: [hide that turns blades, strong beyond measure]
  - name: Body, Laid Open
    dice: 8
    traits: [hide that turns blades, strong beyond measure]
    after: [Body]
