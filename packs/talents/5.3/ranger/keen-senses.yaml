name: Keen Senses
icon: eagle-head
editions: ["5.3"]
path: ranger
text: |
  You see, hear and smell twice as well as others, and manage **potent feats of tracking**. You
  [always](journal:rules-characters#reading-a-talent) know when something living is near, though not quite what or
  where.
rules:
  offers:
    track:
      label: A feat of tracking
      when: before
      suits: [wits]
      do: [{ tag: potent }]
