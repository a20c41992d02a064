name: "Ettin: Hootfang and Foulhorn"
icon: ogre
text: |
  An [ettin](monster:ettin) blocks the way, and will let you by only if both heads agree. Neither is bright, and
  whatever pleases one tends to annoy the other.
parts:
  - name: Hootfang
    dice: 4
    traits: [a vain show-off, craves honest applause, sulks when bored]
  - name: Foulhorn
    dice: 8
    traits: [soft-spoken and sly, means to cheat you, seizes on any muddle]
