name: Natural Moxie
icon: smart
editions: ["5.3"]
path: swashbuckler
barred: [rogue]
text: |
  Pick two of the skills listed under [](talent:expertise). Rolls that use one get +1d.

  A rogue may not take this talent.
rules:
  choices:
    skills:
      label: Skills
      count: 2
      from: [Blend in, Charm, Investigate, Negotiate, Network, Parkour, Ambush, Deception, Dismantle, Provoke, Sleight of hand, Stealth]
  offers:
    skill:
      label: One of my skills
      when: before
      do: [{ dice: 1 }]
