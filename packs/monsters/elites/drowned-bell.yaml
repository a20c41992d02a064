name: The Drowned Bell
icon: ringing-bell
text: |
  A church bell from a flooded village, walking on legs of weed and bone. It still rings for services, and walls fall
  down to attend.
tier: elite
role: blaster
family: Construct
dice: 6
traits: [tolls through stone, helpless while muffled]
moves: [Shatter every pane, Toll a name, Call up the flood]
fail: { dice: 4, text: It rings the thirteenth hour }
wants: its congregation back
avoids: silence
sights: a trail of wet flagstones
sounds: a note felt in the ribs
smells: lake mud
tables:
  - name: It rings for
    results: [a wedding that never took place, the one who opened the dam, a child who got away]
