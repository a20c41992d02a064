name: Arcana Functions
editions: [preview]
icon: magic-swirl
text: |
  What an arcana is for. Its function is its third touchstone, beside two words from the [](table:arcana-crucible).
results:
  - name: Attack
    text: Wounds or destroys outright.
  - name: Create
    text: Brings a thing, a creature or a force into being.
  - name: Defend
    text: Shields you or others from injury or from influence.
  - name: Enhance
    text: For a while, sharpens a sense or an ability, or lends a new one.
  - name: Hinder
    text: Obstructs or weakens someone, or a whole place.
  - name: Influence
    text: Changes what someone thinks, feels or perceives.
  - name: Transform
    text: Gives its subject another shape or nature.
  - name: Traverse
    text: Carries you over a distance, past a barrier or by some new means.
