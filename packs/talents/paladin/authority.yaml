name: Authority
icon: crown
editions: [preview]
path: paladin
text: |
  Command hangs about you. The GM decides how an NPC takes it, unless you spend **story** to pick: *admiration,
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
      cost: { push: firstFree }
      do: [{ tag: potent }]
