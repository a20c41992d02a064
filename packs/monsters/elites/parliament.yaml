name: The Parliament
icon: raven
text: |
  Six hundred rooks in a judge's robe. They hold trials in the stubble fields, and carry out the sentence by show of
  beaks.
tier: elite
role: swarmer
family: Monstrosity
dice: 6
traits: [blades pass between them, can be split by a good argument]
moves: [Dissolve and re-form, Peck a verdict, Call a witness from the gibbet]
fail: { dice: 4, text: The vote is carried }
wants: order in the field
avoids: hawks and precedent
sights: a tall figure, moulting
sounds: cries of hear, hear
smells: carrion
tables:
  - name: The charge is
    results: [owning a scarecrow, eating eggs, surviving a battle]
