name: The Widow of the Long Shot
icon: high-shot
text: |
  She loosed one arrow at her husband's killer, missed, and died. Now she fires from years ago at wherever his
  descendants stand today.
tier: elite
role: marksman
family: Undead
dice: 6
traits: [shoots from the past, bound to one windowsill]
moves: [An arrow already in flight, Shoot out the lantern, Mark the next of kin]
fail: { dice: 4, text: The last heir falls }
wants: one clean hit
avoids: the truth about her husband
sights: antique arrows in new wood
sounds: a bowstring, long after the wound
smells: lavender
tables:
  - name: The heir is
    results: [your employer, a newborn, one of the party]
