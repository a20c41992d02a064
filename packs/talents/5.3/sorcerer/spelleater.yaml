name: Spelleater
icon: swallow
editions: ["5.3"]
path: sorcerer
text: |
  You get a **2d Spelleater** resource pool each session. When magic afflicts you, roll it and the magic does
  nothing. Once the pool runs out, your next action is potent.
rules:
  trackers:
    eater: { label: Spelleater, kind: pool, max: 2, reset: session }
    sated: { label: Potent action at 0d, kind: points, max: 1, reset: session }
  offers:
    eat:
      label: "This came from magic: eat it"
      when: hit
      cost: { roll: eater }
      do: [negate]
    eatOther:
      label: Eat magic that deals no damage
      when: use
      cost: { roll: eater }
      do: [{ say: [The magic does nothing] }]
    release:
      label: My first action since the pool ran out
      when: before
      if: { roll: [action], unless: eater }
      cost: { spend: sated }
      do: [{ tag: potent }]
