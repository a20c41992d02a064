name: Thunder Ram
icon: ram
text: |
  A mountain sheep that grazes where lightning strikes, and stores it in its fleece. Shearing one is a rite of passage
  with few graduates.
tier: tough
role: blaster
family: Monstrosity
count: 2
traits: [fleece full of lightning, spent after each bolt]
moves: [Arc between metal, Thunderclap bleat]
wants: the highest ground in sight
avoids: being rained on
sights: sparks crawling between its horns
sounds: a hum that sets teeth aching
smells: burnt wool
tables:
  - name: It is standing on
    results: [the only bridge, the temple roof, a powder wagon]
