name: Double-Barreled Blunderbuss
icon: blunderbuss
editions: ["5.3"]
path: artificer
legacy: true
text: |
  Your gun takes ammunition of your own making. Each session you have one round of each kind: *blast core, drill
  shot, inferno shot, scatter shot, shrapnel burst* and *tangler shot*.

  Every round has a secondary effect that suits its kind. Fire two together for a **potent** shot.
rules:
  trackers:
    blast: { label: Blast core, kind: points, max: 1, reset: session }
    drill: { label: Drill shot, kind: points, max: 1, reset: session }
    inferno: { label: Inferno shot, kind: points, max: 1, reset: session }
    scatter: { label: Scatter shot, kind: points, max: 1, reset: session }
    shrapnel: { label: Shrapnel burst, kind: points, max: 1, reset: session }
    tangler: { label: Tangler shot, kind: points, max: 1, reset: session }
  offers:
    fire:
      label: Fire
      when: use
      pick: [blast, drill, inferno, scatter, shrapnel, tangler]
      cost: { spend: picked }
      do: [{ roll: action }]
    both:
      label: Second barrel
      when: before
      pick: [blast, drill, inferno, scatter, shrapnel, tangler]
      if: { with: [fire] }
      cost: { spend: picked }
      do: [{ tag: potent }]
    effect:
      label: Add the round's secondary effect
      when: after
      if: { with: [fire] }
      do: [critBonus]
