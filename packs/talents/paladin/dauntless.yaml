name: Dauntless
icon: lion
path: paladin
text: |
  Whenever a thorn cuts your roll, **take spark**. Your story roll for being dropped gets +1d, and a perfect there
  keeps you on your feet.
rules:
  offers:
    defy:
      label: Take spark for the cut
      when: after
      if: { saw: cut }
      do: [{ gain: spark }]
    cling:
      label: Refuse to fall
      when: before
      automatic: true
      if: { roll: [dropped] }
      do: [{ dice: 1 }]
    rise:
      label: Stay on your feet
      when: after
      if: { roll: [dropped], result: [perfect] }
      do: [{ clear: [dropped] }]
