name: Beguile
icon: lips
group: social
text: |
  Work on someone with charm, temptation or lies. Name what you are after, and offer a reason. A player character
  always decides for themselves, but you can sweeten or sour the choice.
rules:
  stats: [charm]
  say: What you want, and the reason
  success:
    choose: 2
    from: [reward, penalty]
    theyChoose: 1
    theirsFrom: [agree, refuse]
    npc: { text: "They agree, for as long as your reason holds up." }
  tie:
    choose: 1
    from: [reward, penalty]
    theyChoose: 1
    theirsFrom: [agree, refuse]
    npc: { text: "They agree, once you give them a guarantee or your word." }
  failure: { text: "They see through you, stand firm, or turn it against you.", fate: true }
  options:
    reward: { label: Agreeing earns them Experience, ifThey: agree, do: [{ experience: 1, who: [target] }] }
    penalty:
      label: Refusing means that their flaw earns no more Experience this session
      ifThey: refuse
      do: [{ barFlawExperience: [target] }]
    agree: { label: Agree }
    refuse: { label: Refuse }
