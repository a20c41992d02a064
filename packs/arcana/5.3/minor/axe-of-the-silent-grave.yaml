name: Axe of the Silent Grave
editions: ["5.3"]
icon: battle-axe
tier: minor
works: vantage
stat: brawn
touchstones: [death, eternal, attack]
effect: Whatever it kills stays dead, and can never be made undead.
text: |
  A weighty axe of black glass, carved with a red-eyed skull. Carrying it makes you itch to hunt the walking dead.

  **To wake it,** fell something living.

  **Colors:** dark obsidian, ruby eyes, bone white.
