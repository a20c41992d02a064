name: Undead, Ghast
icon: shambling-zombie
text: |
  A corpse kept walking by the sickness that killed it, which is looking for new hosts. It eats in a fury and leaves
  the pieces lying.
role: brute
family: Undead
traits: [reeks enough to stagger you, contagious, speaks in an antique way]
moves: [Breathe corruption, Scratch with filthy nails, Grip until you go numb]
wants: to eat, which is how the plague travels
avoids: leaving meat behind
colors: [Weathered Flesh (#b39c84), Decayed Green (#6d7a45), Bloodstain Red (#741a18)]
sights: swollen yellow skin, broken teeth
sounds: bare feet running, a snarl
smells: a plague pit
tables:
  - name: The plague that it carries
    results:
      - the Weeping Rot, which melts you
      - the Crimson Blight, which opens the veins
      - the Ashen Grip, which petrifies from the fingers in
      - the Vile Verdancy, which sprouts in cuts
      - the Choking Miasma, which silts the lungs
      - the Thorned Decay, which grows spines
