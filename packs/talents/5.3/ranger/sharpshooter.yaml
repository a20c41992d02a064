name: Sharpshooter
icon: bullseye
editions: ["5.3"]
path: ranger
text: |
  With time to aim, you manage **potent feats of ranged precision**. To manage one at a moment's notice, **push
  yourself**.
rules:
  offers:
    givenTime:
      label: A precise shot, given time
      when: before
      suits: [agility]
      do: [{ tag: potent }]
    onTheSpot:
      label: A precise shot, on the spot
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
