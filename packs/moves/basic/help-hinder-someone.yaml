name: Help/Hinder Someone
icon: three-friends
group: basic
text: |
  Lend a hand with another's task or roll, or get in its way. Your relationship with them adds to your roll.

  Help gives a player character a bonus to that roll, and hindrance a penalty of the same size. With anyone else,
  you sway how their attempt ends.
rules:
  stats: [alertness, cunning]
  relationship: mine
  ways:
    help: { label: Help }
    hinder: { label: Hinder, reverses: true }
  success:
    text: Their roll shifts by 1 plus your relationship.
    do: [{ forward: 1, who: [target], plusRelationship: true }]
    npc: { text: Whether they manage it is up to you. }
  tie:
    text: Their roll shifts by 1.
    do: [{ forward: 1, who: [target] }]
    npc: { text: You tilt their chances one way or the other. }
  failure: { fate: true }
