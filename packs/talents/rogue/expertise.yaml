name: Expertise
icon: lockpicks
editions: [preview]
path: rogue
core: true
text: |
  Pick three skills as your **skill set**. Rolls that use one get +1d.

  - **Above board:** duel, evade, investigate, persuade, track, traverse.
  - **Below table:** ambush, forgery and disguise, lying, sabotage, sleight of hand, stealth.

  Your cool head gives you a **4d Competence** pool each session. After rolling one of your skills, you may add
  the pool as bonus dice.

  **Growth:** 1 more skill and 1d more Competence at levels 3 and 6.
rules:
  trackers:
    competence: { label: Competence, kind: pool, max: { base: 4, plusOneAt: [3, 6] }, reset: session }
  choices:
    skills:
      label: Skill set
      count: { base: 3, plusOneAt: [3, 6] }
      from:
        [
          Duel,
          Evade,
          Investigate,
          Persuade,
          Track,
          Traverse,
          Ambush,
          Forgery and disguise,
          Lying,
          Sabotage,
          Sleight of hand,
          Stealth,
        ]
  offers:
    skill:
      label: One of my skills
      when: before
      suits: [agility, wits]
      do: [{ dice: 1 }]
    competence:
      label: Add Competence
      when: after
      if: { with: [skill] }
      do: [{ dice: { pool: competence } }]
