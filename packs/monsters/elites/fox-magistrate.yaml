name: The Fox Magistrate
icon: fox-head
text: |
  The courthouse is a thicket, the guards are thistles and the fine is all your chickens. It holds up as long as
  everyone keeps standing when he enters.
tier: elite
role: trickster
family: Fey
dice: 6
traits: [illusions with full paperwork, the tail always shows]
moves: [Produce a warrant, Swap faces with the accused, Pay in leaves]
fail: { dice: 4, text: You sign the confession }
wants: to be taken seriously
avoids: dogs
sights: a robe that twitches at the back
sounds: a bark, turned into a cough
smells: musk and ink
tables:
  - name: His latest decree
    results: [bans fences, taxes hounds, marries him to the mayor]
