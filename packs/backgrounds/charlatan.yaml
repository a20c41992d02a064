name: Charlatan
icon: domino-mask
wises: [social graces, spotting marks, timely misdirects]
text: |
  You have lived by being whoever the room needed you to be. You might carry a spare disguise, borrowed papers and a
  weighted coin.

  Other names for it: *Spy*, *Swindler*.
