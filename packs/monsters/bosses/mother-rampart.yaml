name: Mother Rampart
icon: stone-wall
text: |
  A city's wall that loved its people too well. She has bricked up the gates for their own good, and each year she
  draws a little closer.
tier: boss
role: protector
family: Construct
dice: 8
traits: [miles long, mends herself from houses, will not crush a citizen]
moves: [Grow a tower, Wall off a friend, Tighten her embrace]
fail: { dice: 6, text: The roof closes over }
wants: everyone home and safe
avoids: being told that they are grown
sights: streets that end sooner than yesterday
sounds: stone, crooning
smells: lime dust
tables:
  - name: The citizens
    results: [are tunnelling out, worship her, have a week of bread]
