name: Portal Network
icon: portal
editions: ["5.3"]
path: summoner
text: |
  With time, you can add a **waypoint** to your network, or open a portal between two of them. **Push yourself** for
  a brief link at a moment's notice, which carries risk. Anyone with you can go through too.

  Say what you travel by, for example *shadows, trees, doorways* or *dreams*.
rules:
  choices:
    way: { label: You travel by, count: 1, from: [Shadows, Trees, Doorways, Dreams] }
    waypoints: { label: Waypoints, count: 0 }
  offers:
    mark:
      label: Add a waypoint
      when: use
      do: [{ choose: waypoints, mode: add }]
    open:
      label: Open a portal between waypoints
      when: use
    link:
      label: Force a brief link
      when: use
      cost: { push: always }
      do: [{ roll: action }]
