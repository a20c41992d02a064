name: Relentless
icon: run
path: ranger
text: |
  Nothing in your path slows you from full speed, and you manage **potent feats of traversal**.
rules:
  offers:
    traverse:
      label: A feat of traversal
      when: before
      do: [{ tag: potent }]
