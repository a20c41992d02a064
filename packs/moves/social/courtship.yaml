name: Courtship
icon: rose
group: social
text: |
  Propose a relationship, by offering someone a tag that points at you. You gain Experience if they take it. They
  are free to court you back.
rules:
  say: The tag that you offer
  use: { theyChoose: 1, reply: courtship }
  options:
    accept: { label: Accept the tag, do: [{ tag: theirs, adds: true }, { experience: 1 }] }
    decline: { label: Decline }
