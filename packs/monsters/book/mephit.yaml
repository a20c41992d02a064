name: Mephit
icon: imp-laugh
text: |
  A scrap of some element with wings and a bad attitude. They leak in where the planes wear thin, or where a wizard
  has been sloppy.
role: blaster
family: Spirit
traits: [made of its element, small-minded and spiteful, bursts when killed]
moves: [Burp its element, Buzz about your head, Fetch another mephit]
wants: more of its own element, everywhere, now
avoids: being put to any trouble
colors: [The Color of Their Element (#9a8f86)]
sights: ragged wings, a trail of drips or fumes
sounds: tittering, a hiss of steam
smells: fumes, singed leaves
tables:
  - name: Its element
    results:
      - magma
      - steam
      - mud
      - lightning
      - ooze
      - ore
      - plant
      - ash
      - water
      - ice
      - dust
      - smoke
      - earth
      - wood
      - wind
      - salt
      - fire
      - mist
