name: Trophies
icon: deer-head
editions: ["5.3"]
path: ranger
text: |
  If you were central to killing a mighty monster, claim a trophy. It is a **major expendable arcana**, good for one
  effect as strong as a ritual. Its touchstones are the monster's name, its ability and a function.

  You also start with one such arcana. Say what it is.
rules:
  trackers:
    first: { label: Starting trophy to add, kind: points, max: 1, reset: never }
  offers:
    first:
      label: Add your starting trophy
      when: use
      if: { while: first }
      cost: { spend: first }
      do: [{ arcana: major, kind: expendable }]
    claim:
      label: Claim a trophy
      when: use
      do: [{ arcana: major, kind: expendable }]
