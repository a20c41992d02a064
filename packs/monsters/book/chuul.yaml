name: Chuul
icon: crab-claw
text: |
  Something like a lobster, but as big as a hut and with tendrils for a mouth. Enchantment draws it as blood draws a
  shark, and its mudhole is heaped with relics.
role: predator
family: Aberration
traits: [plated all over, feels magic close by, speaks]
moves: [Numb with a tendril, Pin in a claw, Haul beneath the water]
wants: every enchanted thing, without knowing why
avoids: dry land
colors: [Crustacean Brown (#8b5a3c), Deep Yellow (#d1a317), Swamp Green (#4b5d34)]
sights: water heaving, slime on the reeds
sounds: deep bubbling, a wet smack
smells: low tide, the sweetness of old spells
tables:
  - name: Eldritch mutations
    results:
      - [acidic, shell]
      - [spiked, eyestalks]
      - [reflective, wings]
      - [extendable, antennae]
      - [glowing, tail]
      - [magic-sensing, claws]
