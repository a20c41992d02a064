name: Spelleater
icon: swallow
editions: [preview]
path: sorcerer
text: |
  You get a **3d Spelleater** pool each session. Roll it when magic afflicts you. If it has any dice left
  afterwards, the magic does nothing and you store 1 **essence**, up to 2.

  Spend 1 essence to raise a die on your casting roll by 1. Doing so sets off a magical twist.
rules:
  trackers:
    eater: { label: Spelleater, kind: pool, max: 3, reset: session }
    essence: { label: Essence, kind: points, max: 2, reset: never, startsEmpty: true }
  offers:
    eat:
      label: "This came from magic: eat it"
      when: hit
      cost: { roll: eater, needsDice: true }
      do: [negate, { gain: essence }]
    eatOther:
      label: Eat magic that deals no damage
      when: use
      cost: { roll: eater, needsDice: true }
      do: [{ say: [The magic does nothing] }, { gain: essence }]
    burn:
      label: Burn essence to raise a die by 1
      when: after
      repeat: true
      if: { with: [spell] }
      cost: { spend: essence }
      do: [{ die: plusOne }, { say: [A magical twist follows] }]
