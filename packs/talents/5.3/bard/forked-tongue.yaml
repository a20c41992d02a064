name: Forked Tongue
icon: snake-tongue
editions: ["5.3"]
path: bard
text: |
  With time to prepare, you tell **potent lies**. To tell one at a moment's notice, **push yourself**.
rules:
  offers:
    givenTime:
      label: A lie, given time
      when: before
      suits: [presence]
      do: [{ tag: potent }]
    onTheSpot:
      label: A lie, on the spot
      when: before
      cost: { push: always }
      do: [{ tag: potent }]
