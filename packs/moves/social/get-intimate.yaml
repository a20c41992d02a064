name: Get Intimate
icon: lovers
group: social
text: |
  Share an intimate moment with someone. However it goes, a player character may make this move on you in return.
rules:
  stats: [charm, power]
  success:
    text: You rewrite the tag on each side.
    do: [{ tag: mine }, { tag: theirs }, { ongoing: 1, between: true }]
    reply: get-intimate
    npc:
      text: You rewrite the tag on each side.
      do: [{ tag: mine }, { tag: theirs }, { ongoing: 1, between: true }]
  tie:
    choose: 1
    from: [closer, retag]
    reply: get-intimate
    npc: { choose: 1, from: [closer, retag] }
  failure:
    do: [{ ongoing: 1, who: [target], between: true }]
    theyChoose: 1
    theirsFrom: [retag, keep]
    reply: get-intimate
    npc:
      do: [{ ongoing: 1, who: [target], between: true }]
      theyChoose: 1
      theirsFrom: [retag, keep]
  options:
    closer: { label: Gain +1 ongoing with them, do: [{ ongoing: 1, between: true }] }
    retag: { label: Rewrite the tag that the lover holds, do: [{ tag: theirs }] }
    keep: { label: Leave the tag as it is }
