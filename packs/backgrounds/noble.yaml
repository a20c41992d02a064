name: Noble
icon: crown
wises: [diplomacy, influential contacts, luxuries]
text: |
  You were raised among the powerful, and know how their doors open. You might carry a signet ring, fine clothes and a
  letter of introduction.

  Other names for it: *Aristocrat*, *Diplomat*.
