name: Creeds
icon: quill-ink
editions: ["5.3"]
text: |
  A rule that a swashbuckler lives by, more or less. Take up to two.
results:
  - Love and war have no rules
  - My blade serves justice
  - Refuse no challenge
  - Gold is for spending
  - Infamy is fame too
  - Good manners to the last
  - Only the dead need honor
  - The tale is the real prize
  - Spare the helpless
  - Sooner dead than shamed
  - Plans only get in the way
  - Skill shows in a fair fight
