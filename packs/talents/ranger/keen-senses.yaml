name: Keen Senses
icon: eagle-head
editions: [preview]
path: ranger
text: |
  You see, hear and smell twice as well as others, and manage **potent feats of tracking**. Where **vigilance**
  concerns a living creature, you [always](journal:rules-characters#reading-a-talent) get at least a
  **hint** or a **reveal**.
rules:
  offers:
    track:
      label: A feat of tracking
      when: before
      suits: [wits]
      do: [{ tag: potent }]
