name: Kindred Spirits
icon: squirrel
editions: ["5.3"]
path: druid
text: |
  Animals, plants and spirits can all talk with you after their own fashion, and have heard of you before you meet.
  A story roll tells how they feel about you, or you may spend **thread** to name a bond. Any within earshot come at
  your call.

  Where wildlife is thick, you [always](journal:rules-characters#reading-a-talent) know when a hidden danger is
  near.
rules:
  offers:
    attitude:
      label: Roll for a wild thing's attitude
      when: use
      do: [{ roll: story }]
    nameBond:
      label: Name a wild thing's bond with you
      when: use
      cost: { spend: story }
