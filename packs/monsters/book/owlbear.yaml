name: Owlbear
icon: barn-owl
text: |
  A bear's bulk behind an owl's face. It hears a mouse at a hundred paces, and treats every visitor to its wood as an
  invasion.
role: brute
family: Monstrosity
traits: [hunts in the dark, "ungainly, but fast"]
moves: [Boom a challenge, Crack bone in its beak, Shriek]
wants: its woods to itself
avoids: anything near the den
colors: [Tawny Feather (#b07d45), Furry Brown (#6a4a2e), Talon Slate (#4d545c)]
sights: bark shredded high up, pellets with buckles in them
sounds: a hoarse hoot, saplings breaking
smells: musk, blood on leaves
tables:
  - name: Its latest victim
    results:
      - a naturalist, among his sketches
      - a robed stranger, high in a fork and unmarked
      - a courier, with part of the letter
      - a plowboy who was carrying flowers
      - a smuggler, whose vial is unbroken
      - an actor, still masked
