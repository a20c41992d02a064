name: Arcana Functions
editions: ["5.3"]
icon: magic-swirl
text: |
  What an arcana is for. Its function is its third touchstone, beside two words from the [](table:arcana-crucible).
results:
  - name: Attack
    text: Wounds or destroys outright.
  - name: Enhance
    text: For a while, sharpens a sense or an ability, or lends a new one.
  - name: Hinder
    text: Obstructs or weakens someone, or a whole place.
  - name: Influence
    text: Changes what someone thinks, feels or perceives.
  - name: Protect
    text: Shields you or others from injury or from influence.
  - name: Restore
    text: Cures a body, or repairs a thing.
  - name: Reveal
    text: Brings to light what was hidden or unknown.
  - name: Summon
    text: Calls up a thing, a creature or a force.
  - name: Transform
    text: Gives its subject another shape or nature.
  - name: Traverse
    text: Gets you somewhere that you could not otherwise go.
