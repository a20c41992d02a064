name: Expertise
icon: lockpicks
editions: ["5.3"]
path: rogue
core: true
text: |
  Pick three skills as your **skill set**. Rolls that use one get +1d.

  - **Above board:** blend in, charm, investigate, negotiate, network, parkour.
  - **Below table:** ambush, deception, dismantle, provoke, sleight of hand, stealth.

  Your cool head gives you **2 Competence** a session. Spend 1 for a **potent feat** with one of your skills.

  **Growth:** 1 more skill, and 1 more Competence a session, at levels 3 and 6.
rules:
  trackers:
    competence: { label: Competence, kind: points, max: { base: 2, plusOneAt: [3, 6] }, reset: session }
  choices:
    skills:
      label: Skill set
      count: { base: 3, plusOneAt: [3, 6] }
      from: [Blend in, Charm, Investigate, Negotiate, Network, Parkour, Ambush, Deception, Dismantle, Provoke, Sleight of hand, Stealth]
  offers:
    skill:
      label: One of my skills
      when: before
      suits: [agility, wits]
      do: [{ dice: 1 }]
    competence:
      label: A potent feat of skill
      when: before
      withoutRoll: true
      if: { with: [skill] }
      cost: { spend: competence }
      do: [{ tag: potent }]
