name: Doppelganger
icon: double-face-mask
text: |
  Left to itself it is gray and blank, like an unfinished doll. It can be anyone, and has been living among you for
  reasons of its own.
role: trickster
family: Shapeshifter
traits: [wears any face, hears thoughts, "speaks, aloud or in your mind"]
moves: [Become someone else, Rummage in your memory, Shriek inside your head]
wants: to try another life
avoids: being seen as it is
colors: [Neutral Gray (#8e8e8e)]
sights: a mole on the wrong cheek, a borrowed gesture
sounds: a pause before each answer, muttered rehearsal
smells: the wrong scent for that person
tables:
  - name: Whom it has been
    results:
      - a counselor who once helped you
      - the innkeeper from two nights ago
      - a sweetheart you buried
      - a pilgrim you passed on the road
      - a companion from an earlier tale
      - a thief you saw hanged
