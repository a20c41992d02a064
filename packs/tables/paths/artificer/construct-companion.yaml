name: Construct Companion
icon: robot-golem
editions: ["5.3"]
text: |
  A construct or a homunculus knows three tricks and has two flaws.
tables:
  - key: tricks
    name: Tricks
    results: [distract, fight, guard, rescue, retrieve, scout, search, talk, trace, signal]
  - key: flaws
    name: Flaws
    results: [clumsy, defiant, dimwitted, noisy, overprotective, powered, scary, unreliable]
