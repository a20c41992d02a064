name: Pact
icon: pentacle
editions: [preview]
path: warlock
core: true
text: |
  A patron lends you power. You can attack with it by rolling Presence, and it grants an **Eldritch Talent**: one
  more path talent, which shows your patron's trappings.

  An **8d Patience** pool measures how well you serve their whims. Roll it when you swap your Eldritch Talents or
  displease them in any other way. When it runs out, your patron pays a call to settle the matter, and only then
  does it refill.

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
      do: [{ roll: action, using: presence }]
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
