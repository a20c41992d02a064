name: Traits and Desires
icon: drama-masks
text: |
  From each list, take two that are true of your character and one that certainly is not.
tables:
  - key: traits
    name: Traits
    results:
      - brave
      - caring
      - confident
      - curious
      - gentle
      - honest
      - honorable
      - persistent
      - protective
      - quiet
      - rash
      - stubborn
  - key: desires
    name: Desires
    results: [belonging, glory, harmony, honor, justice, knowledge, love, power, renown, thrills, wealth, wisdom]
