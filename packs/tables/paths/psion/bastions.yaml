name: Bastions
icon: psychic-waves
editions: ["5.3"]
text: |
  The fields of a psion's power. [](talent:awakened-mind) says what each one does.
results: [Biodynamics, Clairsentience, Metacreation, Psychokinesis, Telepathy, Transposition]
