name: Trader
icon: scales
wises: [cultural tastes, people's desires, rare goods]
text: |
  You know what a thing is worth, and who will pay more. You might carry scales, a ledger and a case of samples.

  Other names for it: *Merchant*, *Peddler*.
