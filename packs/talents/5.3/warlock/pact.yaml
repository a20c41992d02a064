name: Pact
icon: pentacle
editions: ["5.3"]
path: warlock
core: true
text: |
  A patron lends you magic. To use it as a weapon, or to ask for a **potent effect** with their nature as the
  touchstone, make a story roll, normally 3d. They also grant an **Eldritch Talent**: one more path talent, which
  shows their trappings. With time to commune, you can swap it.

  An **8d Patience** pool measures how well you serve their whims. Roll it when you ask for a potent effect, swap an
  Eldritch Talent, or displease them in any other way. When it runs out, your patron pays a call to settle the
  matter, which should sting, and only then does it refill.

  **Growth:** 1 more Eldritch Talent at levels 3 and 6.
rules:
  trackers:
    patience: { label: Patience, kind: pool, max: 8, reset: never }
  choices:
    patron: { label: Patron, count: 1, as: touchstone, crucible: patron-crucible }
    eldritch: { label: Eldritch Talents, count: { base: 1, plusOneAt: [3, 6] }, as: talent, among: [path] }
  grants:
    talents: { base: 1, plusOneAt: [3, 6] }
  offers:
    lashOut:
      label: Attack with your patron's power
      when: use
      do: [{ roll: story, using: 3, tags: [spell, risky] }]
    ask:
      label: Ask for a potent effect
      when: use
      cost: { roll: patience }
      do: [{ roll: story, using: 3, tags: [spell, risky, potent] }]
    displease:
      label: Displease your patron
      when: use
      cost: { roll: patience }
    swap:
      label: Swap your Eldritch Talents
      when: use
      cost: { roll: patience }
      do: [{ choose: eldritch }]
    visit:
      label: Your patron pays a call
      when: use
      if: { unless: patience }
      do: [{ gain: patience, n: full }]
