name: Grenades
icon: grenade
editions: ["5.3"]
path: artificer
text: |
  You get a **3d Grenades** resource pool each session. Roll it to throw a bomb that catches an area or several
  targets. Say which kind it is: *entangle, force, fiery, gravity, obscuring* or *stun*.
rules:
  trackers:
    grenades: { label: Grenades, kind: pool, max: 3, reset: session }
  offers:
    throw:
      label: Throw a grenade
      when: use
      cost: { roll: grenades }
      do: [{ say: [Entangle, Force, Fiery, Gravity, Obscuring, Stun] }]
