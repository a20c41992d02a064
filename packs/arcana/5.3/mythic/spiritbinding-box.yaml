name: Spiritbinding Box
editions: ["5.3"]
icon: locked-box
tier: mythic
works: pool
dice: 3
touchstones: [ghost, leash, haunt]
effect: It lets out a furious ghost, which carries out your orders as well as it can.
text: |
  Cold smoke seeps from under the lid. Part of you would like to climb in.

  **To wake it,** turn its dial.

  **Colors:** wrought iron, walnut, spirit blue.
