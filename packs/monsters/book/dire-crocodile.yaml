name: Dire Crocodile
icon: croc-jaws
text: |
  You could take it for a sandbank, and people have moored to it. It lies in brown water until something comes within
  reach of its jaws.
role: lurker
family: Dire Animal
traits: [looks like part of the swamp]
moves: [Burst from the water, Roll with its catch, Hold you under]
wants: whatever wanders near its mouth
avoids: needless effort
colors: [Swamp Green (#4b5d34), Muddy Brown (#66502f), Scaly Black (#22261f)]
sights: two eyes a long way apart, water too calm
sounds: a belly sliding over mud, sudden churning
smells: silt, green scum
tables:
  - name: Who worships it, unknown to it
    results:
      - fishing folk who fear the floods
      - a sect that brings it captives
      - the spirits of the river
      - its merfolk neighbors
      - hill giants who admire its appetite
      - a coven that credits it with their power
