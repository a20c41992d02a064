name: Withstand Siege
icon: castle
group: war
text: |
  Hold a stronghold with your unit while it is under attack.
rules:
  stats: [alertness]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    repair: { label: Mend the defenses }
    repel: { label: Hold the attackers off }
    thrift: { label: Use up little of your stores }
    wreck: { label: Damage their siege engines }
