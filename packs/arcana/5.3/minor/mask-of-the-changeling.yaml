name: Mask of the Changeling
editions: ["5.3"]
icon: duality-mask
tier: minor
works: once
stat: presence
touchstones: [face, thief, transform]
effect: Once a session, it sinks into your skin as the face of someone you saw lately.
text: |
  A smooth mask whose features will not stay put. Yours run like wax beneath it.

  **To wake it,** wipe a hand down your face.

  **Colors:** blank ivory, shadowy gray, shifting gray.
