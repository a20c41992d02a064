name: Navigate Channel
icon: sailboat
text: |
  A narrow passage of reefs, with bad weather close behind.
notation: |
  8d | Navigate Channel
  * shark-infested waters
  * treacherous currents
  ● Graze Reef
  ● Violent Winds
  ● Dense Fog
  ✗ 6d Storm blows in
