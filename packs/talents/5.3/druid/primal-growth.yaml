name: Primal Growth
icon: vine-whip
editions: ["5.3"]
path: druid
text: |
  No natural ground slows or troubles you, and your rituals of plants or harvest need no anchors.

  Once a session, and again each time that you **push yourself**, you can raise, wither or reshape *crops, dense
  foliage, entangling vines, fungi* or *poisonous spores*.
rules:
  offers:
    grow:
      label: "Raise, wither or reshape plants"
      when: use
      cost: { push: firstFree }
      do: [{ say: [Crops, Dense foliage, Entangling vines, Fungi, Poisonous spores] }]
