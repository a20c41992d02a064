name: Yesterday's King
icon: sands-of-time
text: |
  On the eve of his overthrow he stole the next day and hid it. His city has lived one feast ever since, and he has
  had nine thousand tries at you.
tier: boss
role: trickster
family: Undead
dice: 8
traits: [has had this talk before, undoes his mistakes, terrified by anything new]
moves: [Take that again, Finish your sentence, Be a decoy all along]
fail: { dice: 6, text: You forget that it repeats }
wants: never to see the morning
avoids: dice, and other true chances
sights: a step worn through by one spilled cup
sounds: a crowd mouthing each other's lines
smells: a banquet just on the turn
tables:
  - name: Tomorrow is hidden
    results: [in a rooster, under the crown, in a child who will not sleep]
