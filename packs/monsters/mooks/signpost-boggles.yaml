name: Signpost Boggles
icon: direction-signs
text: |
  They perch on posts with their arms out, and point the wrong way. They sell the right way to the next traveller.
tier: mook
role: trickster
family: Spirit
count: 3
traits: [pass for painted wood, cannot keep a straight face]
moves: [Send you round again, Swap two packs]
wants: someone to blame the map
avoids: locals
sights: a village that is two miles off all day
sounds: stifled giggles
smells: fresh paint
tables:
  - name: This way leads to
    results: [a bog, where you began, a boggle's cousin's shop]
