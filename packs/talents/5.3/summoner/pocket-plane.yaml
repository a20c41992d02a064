name: Pocket Plane
icon: hole
editions: ["5.3"]
path: summoner
text: |
  With time, you can open a way into a room-sized plane of your own. To open it at a moment's notice, **push
  yourself**. If you are dropped it caves in, and a story roll tells what becomes of its contents.

  Your rituals of planar travel need no anchors.
rules:
  offers:
    open:
      label: "Open it, given time"
      when: use
    openNow:
      label: Open it on the spot
      when: use
      cost: { push: always }
    collapse:
      label: The plane caves in
      when: hit
      if: { damage: [dropped] }
      do: [{ roll: story }]
