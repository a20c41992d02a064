name: Reeve Pellow
icon: key
text: |
  She has robbed the dead for a whole autumn, and thinks of it as thrift. From
  [](adventure:the-last-lamp#2-the-tollhouse).
notation: |
  6d | Reeve Pellow
  * knows what everyone owes
  * two large clerks within call
  ● Name a Debt
  ● Offer a Share
  ● Ring for the Clerks
  ✗ 4d She has the watch thrown out
