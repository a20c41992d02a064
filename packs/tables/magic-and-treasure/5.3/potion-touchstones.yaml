name: Potion Touchstones
editions: ["5.3"]
icon: round-potion
text: |
  Keep two of a cell's three words, add a [function](table:arcana-functions), and roll [its look](table:potion-look).
  The potion is a minor expendable arcana, so it has one potent effect.
grid:
  - [wither / fungus / servant, explode / fire / cascade, ooze / oil / bubble, confuse / hex / whispers, speak / spirit / shroud, pierce / bone / mask]
  - [cryptic / light / beauty, shadow / doom / skull, glimmer / air / fog, quick / barrier / grow, venom / vine / claw, sense / life / guide]
  - [spread / ash / blind, sticky / slime / slick, adapt / water / frost, shield / mind / vigor, body / thorn / fang, break / wound / stitch]
  - [phantom / mist / eye, wild / vermin / web, rattle / earth / hand, truth / sight / gate, friend / feeling / false, silence / lightning / dark]
  - [dream / smoke / beacon, slow / pull / swirl, wander / poison / crown, prismatic / stasis / flash, blight / energy / sap, stupor / sound / trance]
  - [drift / wing / anchor, unseen / nature / quiet, sleep / bugs / plague, curious / lore / hide, might / ward / shatter, shock / terror / heart]
