name: Scout and Range
icon: binoculars
group: war
text: |
  Have your unit watch a foe closely and judge the distance.
rules:
  stats: [alertness, cunning]
  success:
    text: Your side has +1 ongoing to every War move, for as long as the foe keeps this formation.
    do: [{ ongoing: 1, who: [me, allies], group: war, label: until they re-form }]
  tie:
    text: Your side has +1 forward to Volley and Artillery.
    do: [{ forward: 1, who: [me, allies], moves: [volley, artillery] }]
  failure: { text: The scouting goes wrong., fate: true }
