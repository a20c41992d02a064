name: Devout
icon: prayer
editions: [preview]
path: cleric
text: |
  Any thinking creature can see how honest you are. All but your bitterest enemies respect you and take you at
  your word, and no foe maims or kills you while they have another option.

  This holds because you never waver: acting in bad faith means that you must **push yourself**. Expect such
  principles to cause tangles, and even quarrels.
rules:
  offers:
    badFaith:
      label: Act in bad faith
      when: use
      cost: { push: firstFree }
