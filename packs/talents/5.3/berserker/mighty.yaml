name: Mighty
icon: biceps
editions: ["5.3"]
path: berserker
text: |
  With time to set yourself, you manage **potent feats of raw strength**. To manage one at a moment's notice, **push
  yourself**.
rules:
  offers:
    givenTime:
      label: A feat of strength, given time
      when: before
      suits: [brawn]
      do: [{ tag: potent }]
    onTheSpot:
      label: A feat of strength, on the spot
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
