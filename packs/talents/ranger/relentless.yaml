name: Relentless
icon: run
path: ranger
text: |
  Whatever lies in your path, you [always](journal:rules-characters#reading-a-talent) keep to full speed, and you
  manage **potent feats of traversal**.
rules:
  offers:
    traverse:
      label: A feat of traversal
      when: before
      suits: [agility]
      do: [{ tag: potent }]
