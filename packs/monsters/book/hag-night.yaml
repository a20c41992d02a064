name: Hag, Night
icon: witch-face
text: |
  She sits on sleepers' chests and arranges their dreams. When they can bear no more, she offers terms.
role: trickster
family: Hag
traits: [you have dreamed of her, steps from shadow to shadow, speaks]
moves: [Send a nightmare, Thin to a phantom, Murmur in your ear]
wants: to get to the bottom of what scares you
avoids: anyone learning what scares her
colors: [Midnight Blue (#1b2452), Shadow Black (#1a181e), Deep Purple (#41205f)]
sights: violet fog, a corner darker than it should be
sounds: a stair creaking, a whisper on the pillow
smells: night air, old leather
tables:
  - name: Her spells
    times: 3
    results:
      - [shrouded, gloom]
      - [shivering, touch]
      - [whispering, glimmer]
      - [muted, aura]
      - [bleak, breath]
      - [eerie, moan]
