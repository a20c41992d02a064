name: Ragamuffin
icon: rat
wises: [hidden paths, rumors, street smarts]
text: |
  The streets brought you up, and you remember every lesson. You might carry a coat of many pockets, a tiny blade and
  a stolen apple.

  Other names for it: *Cutpurse*, *Urchin*.
