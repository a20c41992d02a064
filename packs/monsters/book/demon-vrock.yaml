name: Demon, Vrock
icon: vulture
text: |
  A carrion bird from the pit, which circles wherever armies meet. Each stroke of its wings sifts maddening spores
  over both sides.
role: brute
family: Demon
traits: [dreadful on the wing, feathers crawling with filth, understands speech]
moves: [Scream until ears bleed, Shake out spores, Call down its kin]
wants: a battle that never ends
avoids: having to fight in it
colors: [Feathered Gray (#8c8a86), Sickly Green (#9aab45), Bone White (#e8e1cd)]
sights: a wheeling shadow, yellow dust falling
sounds: sodden wingbeats
smells: gangrene, mold that stops the nose
tables:
  - name: What the spores bring
    results:
      - suspicion of one's friends
      - blind panic
      - comrades who look like monsters
      - a thirst for slaughter
      - a craving for another's place
      - a longing to die gloriously
