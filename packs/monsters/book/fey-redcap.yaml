name: Fey, Redcap
icon: bad-gnome
text: |
  A wiry little killer that springs up where murder has been done. Its cap is red because it keeps dipping it.
role: skirmisher
family: Fey
traits: [wild at the sight of blood, never stops giggling, speaks]
moves: [Reap with its scythe, Go berserk, Give you the horrors]
wants: a cap that is always wet
avoids: having its frailty pointed out
colors: [Blood Red (#8f1216), Aged Leather (#7a5633), Thicket Green (#3d5c2e)]
sights: red-rimmed eyes, a well-kept blade
sounds: a whetstone, a cackle
smells: a slaughterhouse
tables:
  - name: Who leads the band
    results:
      - Goretooth, whom the rest avoid
      - Bloodsoak, dyed from head to foot
      - Rotfoot, who has an eye on the fey throne
      - Nocap, who goes bareheaded
      - Redeyes, sprung from an infamous killing
      - Feybane, who sold out its own
