name: Authority
icon: crown
editions: ["5.3"]
path: paladin
text: |
  Command hangs about you. The GM decides how an NPC takes it, unless you spend **thread** to pick: *admiration,
  obedience, respect* or *defiance*.

  **Push yourself** for a **potent feat of righteous command**.
rules:
  offers:
    response:
      label: Decide how an NPC reacts
      when: use
      cost: { spend: story }
      do: [{ say: [Admiration, Obedience, Respect, Defiance] }]
    command:
      label: A feat of righteous command
      when: before
      suits: [presence]
      cost: { push: always }
      do: [{ tag: potent }]
