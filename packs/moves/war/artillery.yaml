name: Artillery
icon: trebuchet
group: war
text: |
  Have your unit bombard the foe with engines, guns or anything else of extreme range.
rules:
  stats: [alertness, cunning]
  ranges: [extreme]
  success: { choose: 1, from: [harm, breach] }
  tie: { choose: 1, from: [scatter, cover] }
  failure: { text: Hope that none of it fell on your own side., fate: true }
  options:
    harm: { label: "Deal your unit's harm, past armor", do: [{ deal: weapon, pastArmor: true }] }
    breach: { label: Damage their defenses }
    scatter: { label: Scatter them }
    cover: { label: Drive them to shelter }
