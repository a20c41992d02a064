name: Primordial Bonds
icon: triforce
editions: ["5.3"]
path: druid
text: |
  You cast with Presence, and **Air, Earth, Fire** or **Water** is the touchstone.

  A critical with an element **charges** it. Spend that charge for a potent spell of the same element. The GM may
  also let a great deed or a ritual charge one.
rules:
  trackers:
    airCharge: { label: Air charge, kind: points, max: 1, reset: never, startsEmpty: true }
    earthCharge: { label: Earth charge, kind: points, max: 1, reset: never, startsEmpty: true }
    fireCharge: { label: Fire charge, kind: points, max: 1, reset: never, startsEmpty: true }
    waterCharge: { label: Water charge, kind: points, max: 1, reset: never, startsEmpty: true }
  offers:
    cast:
      label: Cast through an element
      when: use
      do: [{ roll: action, using: presence, tags: [spell] }]
    potent:
      label: Potent spell
      when: before
      withoutRoll: true
      pick: [airCharge, earthCharge, fireCharge, waterCharge]
      if: { with: [cast], while: picked }
      cost: { spend: picked }
      do: [{ tag: potent }]
    charge:
      label: Gain
      when: after
      pick: [airCharge, earthCharge, fireCharge, waterCharge]
      if: { with: [cast], without: [charge], result: [critical] }
      do: [{ gain: picked }]
    riskless:
      label: Cast without risk
      when: use
