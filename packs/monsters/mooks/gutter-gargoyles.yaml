name: Gutter Gargoyles
icon: gargoyle
text: |
  The small ones, carved by apprentices and never blessed. They spit roofing nails and keep score.
tier: mook
role: marksman
family: Construct
dice: 4
traits: [look like masonry, cannot leave the roof]
moves: [Spit nails, Freeze in place]
wants: to outscore the next roof
avoids: anyone with a chisel
sights: tally marks under the eaves
sounds: stony sniggering
smells: pigeon
tables:
  - name: Double points for
    results: [hats, priests, anything carrying soup]
