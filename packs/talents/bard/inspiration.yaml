name: Inspiration
icon: lyre
path: bard
core: true
text: |
  You get **3 inspiration** a session, a magic that lifts friends and sways foes. Spend 1 to do one of these:

  - Raise one of an ally's dice by 1.
  - Soothe or inflame a vex response.
  - Clear an ally's **mark**.

  Or spend 1 and roll Presence to try one of these:

  - A **potent feat of emotional influence**.
  - An **interrupt** against an impact move.
  - Clear an ally's **rattled**.

  **Growth:** 1 more inspiration a session at levels 2, 4 and 6.
rules:
  trackers:
    inspiration:
      label: Inspiration
      kind: points
      max: { base: 3, plusOneAt: [2, 4, 6] }
      reset: session
      shared: true
  offers:
    raise:
      label: Raise a die by 1
      when: after
      whose: others
      repeat: true
      cost: { spend: inspiration }
      do: [{ die: plusOne }]
    vex:
      label: Sway a vex response
      when: use
      cost: { spend: inspiration }
      do: [{ say: [The vex response calms, The vex response grows stronger] }]
    clearMark:
      label: Clear an ally's mark
      when: use
      cost: { spend: inspiration }
      do: [{ clear: [mark], who: ally }]
    influence:
      label: A feat of emotional influence
      when: use
      cost: { spend: inspiration }
      do: [{ roll: action, using: presence, tags: [potent] }]
    interrupt:
      label: Interrupt an impact move
      when: use
      cost: { spend: inspiration }
      do: [{ roll: interrupt, using: presence }]
    soothe:
      label: Soothe a rattled ally
      when: use
      cost: { spend: inspiration }
      do: [{ roll: action, using: presence }]
    soothed:
      label: Clear their rattled
      when: after
      if: { with: [soothe], result: [messy, perfect] }
      do: [{ clear: [rattled], who: ally }]
