name: Portalscope
editions: ["5.3"]
icon: spyglass
tier: minor
kind: expendable
touchstones: [vision, space, traverse]
effect: You arrive at the far place that you see through it, with everyone you are touching.
text: |
  A smeared, stiff spyglass. Its lens bursts as you go.

  **To wake it,** bring somewhere distant into focus.

  **Colors:** brass tube, warped blue, void black.
