name: Kindred Spirits
icon: squirrel
editions: [preview]
path: druid
text: |
  Wild things of every sort can talk with you, and have heard of you before you meet. Roll to learn their bond
  with you, or spend **story** to name it. Any within earshot come at your call.
rules:
  offers:
    rollBond:
      label: Roll a wild thing's bond with you
      when: use
      do: [{ draw: bonds }]
    nameBond:
      label: Name a wild thing's bond with you
      when: use
      cost: { spend: story }
