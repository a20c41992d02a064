name: Escaping Thief
icon: robber
text: |
  A chase on foot through a busy town.
notation: |
  6d | Escaping Thief
  ● Blend into Crowd
  ● Narrow Alleys
  ● Street Musicians
