name: Arcana Functions
icon: magic-swirl
text: |
  What an arcana is for. Its function is its third touchstone, beside two words from the [](table:arcana-crucible).
results: [Attack, Create, Defend, Enhance, Hinder, Influence, Transform, Traverse]
