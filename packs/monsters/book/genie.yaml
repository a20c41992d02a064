name: Genie
icon: djinn
text: |
  A noble among spirits, whom wind, flame and water obey. It does grant wishes, though to ends of its own.
role: blaster
family: Spirit
traits: [lord of the elements, a monarch's assurance, speaks]
moves: [Bend a wish, Order an element about, Become a whirlwind]
wants: wishers who learn something
avoids: lamps, rings and masters
colors: [Burnished Gold (#c49a2c), Sapphire Blue (#1a4fb0), Mystic Purple (#6b3fa0)]
sights: silk that floats, writing on the air
sounds: a hum like a struck bowl
smells: lotus, cloves
tables:
  - name: What it does with a wish
    results:
      - turns it toward its own undoing
      - adds improvements
      - delivers the reverse
      - gets one word slightly wrong
      - shares it out among bystanders
      - bluffs, having no such power
