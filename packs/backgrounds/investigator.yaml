name: Investigator
icon: magnifying-glass
wises: [seedy areas, connecting the dots, body language]
text: |
  It was your job to find out what happened, whoever wanted it hidden. You might carry a notebook, a shuttered lantern
  and manacles.

  Other names for it: *Guard*, *Gumshoe*.
