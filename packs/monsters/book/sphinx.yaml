name: Sphinx
icon: greek-sphinx
text: |
  A winged lion with a human face, set to guard a secret. Answer its riddle and you may have a wish. For a riddle,
  roll three lines and pose one or two of them, and accept any answer that nearly fits.
role: tactician
family: Celestial
traits: [has a riddle for everything, cannot be deceived, speaks]
moves: [Sweep with a wing, See what is to come, Be elsewhere]
wants: to meet someone worth letting through
avoids: cheats
colors: [Ancient Gold (#b8963a), Dusky Blue (#54688a), Desert Sand (#dfc595)]
sights: a tawny flank, eyes that have been waiting
sounds: a voice like a gong
smells: hot sand, old resin
tables:
  - name: The wish that it offers
    results:
      - one true yes or no
      - any single object
      - the age of your choice, for good
      - one creature unmade
      - one creature restored to life
      - one mistake to do over
  - name: A riddle
    results:
      - ["I run, and have no form.", "I chill, yet am no ice.", I swell as the lamp burns down.]
      - ["I climb, and then am nowhere.", "I shine, and give no warmth.", I keep at your heel in fair weather.]
      - [I cross the world without a foot., I sing when all else sleeps., I look up at you from the pond.]
      - ["I scorch, and leave no cinder.", "I brim, and still lack something.", "I lie in the ground, alive."]
      - [I tell the hours with no face., "I never stay, and always come again.", I go with you and say nothing.]
      - [I come down without a noise., You look at me and miss me., "Follow me, and you will never arrive."]
