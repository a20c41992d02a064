name: Herbalism
icon: herbs-bundle
editions: [preview]
path: druid
text: |
  As a session begins, name two herbs with the Herbalism Crucible. One gives you a **trivial potion**, as strong
  as a spell, and the other a **minor potion**, as strong as a potent spell. Each herb's name is its touchstone,
  and both spoil when the session ends.

  Once ever, after seeing the names, you may make one a **major potion**, as strong as a ritual.
rules:
  trackers:
    trivial: { label: Trivial potion, kind: points, max: 1, reset: session }
    minor: { label: Minor potion, kind: points, max: 1, reset: session }
    major: { label: Major potion, kind: points, max: 1, reset: never }
  choices:
    trivial:
      label: Herb for the trivial potion
      count: 1
      crucible: herbalism-crucible
      reset: session
    minor:
      label: Herb for the minor potion
      count: 1
      crucible: herbalism-crucible
      reset: session
  offers:
    trivial:
      label: Use the trivial potion
      when: use
      cost: { spend: trivial }
    minor:
      label: Use the minor potion
      when: use
      cost: { spend: minor }
    major:
      label: Use a herb as a major potion
      when: use
      cost: { spend: major }
