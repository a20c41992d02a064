name: Arcane
icon: magic-swirl
group: battle
text: |
  Turn a spell on a foe. You exchange harm.
rules:
  stats: [spirit]
  always: [exchange]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    more-harm: { label: Deal 1 more harm, do: [{ moreHarm: 1 }] }
    less-harm: { label: Take 1 less harm, do: [{ lessHarm: 1 }] }
    several: { label: Strike several foes who stand together, do: [spread] }
    conceal: { label: Keep your magic secret }
