name: Besiege
icon: siege-tower
group: war
text: |
  Invest a stronghold with your unit, which takes 3 harm in the attempt.
rules:
  stats: [cunning]
  always: [{ suffer: 3 }]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    harm: { label: Deal your unit's harm to the garrison, do: [{ deal: weapon }] }
    light: { label: Keep your losses to 1 harm, do: [{ suffer: 1 }] }
    thrift: { label: Use up little of your stores }
    starve: { label: Their stores begin to fail }
