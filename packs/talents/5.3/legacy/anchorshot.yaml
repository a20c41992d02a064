name: Anchorshot
icon: harpoon-chain
editions: ["5.3"]
path: artificer
legacy: true
text: |
  Your harpoon and rope can pin a great beast to the ground. It gives you **potency** to hinder the movement of
  anything as large as an elephant. A hit gives the target a **4d Tethered** pool, and the anchor holds without you.
rules:
  trackers:
    tethered: { label: Tethered, kind: pools, max: 4, reset: scene }
  offers:
    shoot:
      label: Pinning something as large as an elephant
      when: before
      if: { roll: [action] }
      do: [{ tag: potent }]
    tether:
      label: Tether it
      when: after
      if: { with: [shoot], result: [messy, perfect] }
      do: [{ gain: tethered }]
    strain:
      label: It strains at the rope
      when: use
      pick: [tethered]
      cost: { roll: picked }
