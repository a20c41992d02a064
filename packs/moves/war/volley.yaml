name: Volley
icon: arrow-cluster
group: war
text: |
  Have your unit shoot at the foe all together.
rules:
  stats: [cunning, alertness]
  ranges: [ranged, extreme]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    harm: { label: Deal your unit's harm, do: [{ deal: weapon }] }
    break: { label: Shatter their formation }
    demoralize: { label: Sap their morale }
    slow: { label: Check or stop their advance }
