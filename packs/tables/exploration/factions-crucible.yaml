name: Factions Crucible
icon: flying-flag
text: A group with a stake in the region. Put a word from each table together for its label.
tables:
  - key: first-word
    name: First Word
    grid:
      - [fierce, noble, hidden, seeking, sacred, ragtag]
      - [warlike, shadowed, cunning, relentless, untamed, radiant]
      - [hostile, zealous, forbidden, guarded, loyal, defiant]
      - [peaceful, ruthless, honorable, wise, vengeful, forgotten]
      - [curious, ancient, silent, lost, eternal, secretive]
      - [mystic, wandering, restless, merciless, patient, unseen]
  - key: second-word
    name: Second Word
    grid:
      - [blades, brotherhood, coven, seekers, cult, envoys]
      - [order, legion, sentinels, council, guardians, shapers]
      - [clan, syndicate, alliance, hunters, cadre, misfits]
      - [keepers, knights, scouts, pilgrims, raiders, brigade]
      - [guild, society, heralds, companions, guard, cabal]
      - [circle, band, tribe, wanderers, wardens, watchers]
