name: Trophies
icon: deer-head
editions: [preview]
path: ranger
text: |
  If you were central to killing a mighty monster, claim a trophy. It is a **major expendable arcana** whose
  touchstones are the monster's name, its ability and a function. Use it once, either for an instant potent spell
  or as the source and every anchor of a ritual.
rules:
  offers:
    claim:
      label: Claim a trophy
      when: use
      do: [{ arcana: major, kind: expendable }]
