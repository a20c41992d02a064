name: Herbalism
icon: herbs-bundle
editions: ["5.3"]
path: witch
text: |
  As a session begins, name two herbs with the Herbalism Crucible. One can be a **trivial potion**, as strong as a
  spell, and the other a **minor potion**, as strong as a potent spell. You decide which is which as you use them,
  and each herb's name is its touchstone.

  Once ever, you may have a **major potion**, as strong as a ritual.
rules:
  trackers:
    trivial: { label: Trivial potion, kind: points, max: 1, reset: session }
    minor: { label: Minor potion, kind: points, max: 1, reset: session }
    major: { label: Major potion, kind: points, max: 1, reset: never }
  choices:
    herbs: { label: Herbs, count: 2, crucible: herbalism-crucible, reset: session }
  offers:
    trivial:
      label: Use a herb as the trivial potion
      when: use
      cost: { spend: trivial, burn: herbs }
    minor:
      label: Use a herb as the minor potion
      when: use
      cost: { spend: minor, burn: herbs }
    major:
      label: Use the major potion
      when: use
      cost: { spend: major }
