name: "Storm Giant: Storm of the Century"
icon: lightning-storm
text: |
  The king ended the famine by sorcery, and the [storm giant](monster:giant-storm) holds that the famine was meant to
  be. It has come to the city to put matters right.
parts:
  - name: Twin Tornadoes
    dice: 8
    moves: [Tear down a street, Fling wreckage]
  - name: The Last Tornado
    dice: 8
    moves: [Tear down a street, Fling wreckage]
    after: [Twin Tornadoes]
  - name: Head & Magic
    dice: 8
    moves: [Jam your spells, Call elementals, Fill the sky with lightning]
  - name: Body & Prowess
    dice: 8
    moves: [Kick in the city wall, Hurl a tower, Shrug off climbers]
    fail: { text: The king is killed }
