name: Dragon
icon: dragon-head
text: |
  Wings, scales, a breath that unmakes armies, and a bed of treasure. Every living thing is born afraid of it. An
  [elder](encounter:elder-dragon) has further uses for its breath.
role: blaster
family: Draconic
traits: [terror goes before it, remembers lost ages, speaks]
moves: [Unleash its breath, Flatten with its wings, Snap someone up]
wants: to be acknowledged as the greatest
avoids: the least humiliation
colors: [Scale Emerald (#1c8a56), Crimson Flame (#c9202b), Gold Accent (#d6ab32)]
sights: a head held very high, a flank like a hillside
sounds: a long breath drawn in, wings like thunder
smells: warm coin, old tombs
tables:
  - name: What it hoards besides gold
    results:
      - books that nobody can read
      - the crowns of vanished realms
      - heroes' headstones
      - charts of every coast
      - swords that once saved a people
      - the idols of dead gods
