name: Bardsong
icon: musical-notes
editions: ["5.3"]
path: bard
core: true
legacy: true
text: |
  You get **3 bardsongs** a session, each rolled with Presence. One can **interrupt** an impact move, or be a
  **potent feat of emotional influence**, such as vexing an NPC, lifting your allies or hampering foes. [Compose
  it](table:song-composition) from a style, a tune and an impact that suit what it does.

  You also get **3 melodies** a session, which need no roll and no composing. One lets you **assist** at no risk,
  soothe or inflame a vex response, or clear a **mark**, but never for yourself.

  **Growth:** 1 more bardsong and 1 more melody a session at levels 3 and 6.
rules:
  trackers:
    songs:
      label: Bardsongs
      singular: Bardsong
      kind: points
      max: { base: 3, plusOneAt: [3, 6] }
      reset: session
    melodies:
      label: Melodies
      singular: Melody
      kind: points
      max: { base: 3, plusOneAt: [3, 6] }
      reset: session
  offers:
    influence:
      label: A feat of emotional influence
      when: use
      cost: { spend: songs }
      do: [{ roll: action, using: presence, tags: [potent] }]
    interrupt:
      label: Interrupt an impact move
      when: use
      cost: { spend: songs }
      do: [{ roll: interrupt, using: presence }]
    assist:
      label: Assist at no risk
      when: after
      whose: others
      cost: { spend: melodies }
      do: [{ assist: safe }]
    vex:
      label: Sway a vex response
      when: use
      cost: { spend: melodies }
      do: [{ say: [The vex response calms, The vex response grows stronger] }]
    clearMark:
      label: Clear an ally's mark
      when: use
      cost: { spend: melodies }
      do: [{ clear: [mark], who: ally }]
