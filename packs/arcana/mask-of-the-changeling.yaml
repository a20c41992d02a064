name: Mask of the Changeling
editions: [preview]
icon: duality-mask
tier: minor
touchstones: [face, thief, transform]
stat: presence
effect: It sinks into your skin and gives you the face of whoever you touched most recently.
text: |
  A blank mask, faintly warm.

  Once a session it works magic on the scale of a spell. If there is risk, roll Presence.
