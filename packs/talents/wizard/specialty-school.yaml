name: Specialty School
icon: graduate-cap
path: wizard
text: |
  Pick a school of magic to specialize in. Every **spell theorem** of yours belongs to it as well as to one other,
  and you say which applies as you cast. **Take spark** for a critical with your specialty.
rules:
  choices:
    school:
      label: School
      count: 1
      as: touchstone
      from: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation]
  offers:
    excel:
      label: "I cast with my specialty: take spark"
      when: after
      if: { with: [spell], result: [critical] }
      do: [{ gain: spark }]
