name: Rod of Dreams
editions: [preview]
icon: lunar-wand
tier: mythic
touchstones: [wonder, prismatic, hinder]
stat: wits
effect: Those it is turned upon drift into their own dreams, and stand calm and entranced.
text: |
  A rod of pale wood, carved all over with great skill.

  Each session it works one spell and one potent spell. If there is risk, roll Wits. For a
  [ritual](journal:rules-magic#rituals) within its touchstones it is the source and every anchor, so only the
  invocation remains.
