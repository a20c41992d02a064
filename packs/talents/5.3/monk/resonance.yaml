name: Resonance
icon: heart-beats
editions: ["5.3"]
path: monk
text: |
  Instead of dropping a foe, you may hold on to their life force, and they know it. Before long you choose to let
  go: either they drop on the spot, or you spare them and **take spark**.

  Once ever, a strike that rolls a perfect drops its target outright.
rules:
  trackers:
    held: { label: Lives held, singular: Life held, kind: points, max: 1, reset: never, startsEmpty: true }
    palm: { label: Felling strike, kind: points, max: 1, reset: never }
  offers:
    hold:
      label: Hold a beaten foe's life
      when: use
      do: [{ gain: held, pastMax: true }]
    drop:
      label: Let them drop
      when: use
      cost: { spend: held }
    release:
      label: Spare them
      when: use
      cost: { spend: held }
      do: [{ gain: spark }]
    fell:
      label: Drop the foe that I struck
      when: after
      if: { roll: [action], result: [perfect] }
      cost: { spend: palm }
