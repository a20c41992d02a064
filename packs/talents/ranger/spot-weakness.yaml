name: Spot Weakness
icon: achilles-heel
editions: [preview]
path: ranger
text: |
  **Push yourself** to point out a foe's weak spot. Say what it is, and give it a **2d Weakness** pool. Allies who
  aim for it throw that pool together with their roll, as bonus dice. If one of those dice shows a 6, you
  **take spark**.
rules:
  trackers:
    weakness: { label: Weakness, kind: pools, max: 2, reset: scene }
  offers:
    spot:
      label: Point out a weakness
      when: use
      cost: { push: firstFree }
      do: [{ gain: weakness }]
    exploit:
      label: I aim for the weak spot
      when: before
      whose: others
      pick: [weakness]
      do: [{ dice: { pool: picked } }]
    proven:
      label: Take spark
      when: after
      whose: others
      if: { six: exploit }
      do: [{ gain: spark }]
