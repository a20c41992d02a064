name: Hag, Storm
icon: witch-flight
text: |
  She strides the sea cliffs with a gale at her heels. Any town that has had a few good years can expect a visit.
role: blaster
family: Hag
traits: [brings her own weather, rides the wind, speaks]
moves: [Whip up a gale, Call down lightning, Deafen with thunder]
wants: to upset whatever is settled
avoids: anyone finding the quiet at her heart
colors: [Electric Blue (#2a8cff), Rainy Teal (#3f8088), Stormy Gray (#56606b)]
sights: a wheel of black cloud, sparks in wild hair
sounds: shrieking wind, shutters banging
smells: a downpour on dust
tables:
  - name: Her spells
    times: 3
    results:
      - [tattered, torrent]
      - [crackling, clap]
      - [biting, arc]
      - [howling, boom]
      - [thunderous, flash]
      - [surging, chant]
