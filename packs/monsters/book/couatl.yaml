name: Couatl
icon: snake-totem
text: |
  A heavenly serpent plumed in every color. It keeps watch over holy ground, and would far sooner counsel a trespasser
  than harm one.
role: protector
family: Celestial
traits: [cannot tell a lie, takes other shapes, speaks mind to mind]
moves: [Look into your thoughts, Wind around you, Blaze with holy light]
wants: the holy places left unfound
avoids: good advice going to waste
colors: [Bronze Gold (#b08d3a), Iridescent Blue (#3c8fd6), Emerald Green (#1f9d62)]
sights: a rainbow sheen, light that lingers behind it
sounds: a chord with no source, soft plumes
smells: temple incense, air after rain
tables:
  - name: Its charge
    results:
      - to take back the relic that you carry
      - to keep your worst enemy alive
      - to learn what you have told nobody
      - to teach you a dead tongue
      - to prevent what you will do next year
      - a forged order for your death
