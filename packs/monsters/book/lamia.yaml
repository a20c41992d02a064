name: Lamia
icon: cleopatra
text: |
  A sorceress with a lion's body, who keeps a pleasure palace in the waste. Her guests arrive curious and stay as
  pets.
role: trickster
family: Monstrosity
traits: [light on her paws, can look wholly human, speaks]
moves: [Curse with a caress, Spin a mirage, Bewitch]
wants: gossip and diversion from her captives
avoids: wondering what she is
colors: [Dark Jade (#1f6650), Desert Brown (#a67b4b), Sandy Gold (#d9b96a)]
sights: gold bangles, a shape behind gauze
sounds: low laughter, sand sliding
smells: myrrh, night flowers
tables:
  - name: What they falsely say of her
    results:
      - she foretells the future
      - she can show you the past in sleep
      - her promises cannot be broken
      - she brings back the dead
      - she knows what you were born for
      - she makes dreams come true
