name: Pint-Sized
icon: mouse
editions: ["5.3"]
text: |
  Being small pays off. With time, you manage **potent feats of stealth or escape**. To manage one at a moment's
  notice, **push yourself**.
rules:
  offers:
    givenTime:
      label: "Stealth or escape, given time"
      when: before
      do: [{ tag: potent }]
    onTheSpot:
      label: "Stealth or escape, on the spot"
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
