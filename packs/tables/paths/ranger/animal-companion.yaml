name: Animal Companion
icon: wolf-head
text: |
  A companion knows three tricks and has two flaws.
tables:
  - key: tricks
    name: Tricks
    results: [distract, fight, guard, perform, rescue, retrieve, scout, search, track, warn]
  - key: flaws
    name: Flaws
    results: [aggressive, clumsy, grumpy, insatiable, jumpy, overprotective, scary, unruly]
