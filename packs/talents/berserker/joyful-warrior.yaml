name: Joyful Warrior
icon: viking-helmet
path: berserker
text: |
  **Take spark** when you roll a critical or get **bloodied** in battle. You may then either clear one
  **mark** from every ally, or return one dropped ally to the scene if they still live.
rules:
  offers:
    critical:
      label: Revel in the moment
      when: after
      if: { result: [critical] }
      do: [{ gain: spark }, { clear: [mark, dropped], who: allies }]
    bloodied:
      label: Revel in the battle
      when: hit
      if: { damage: [bloodied] }
      do: [{ gain: spark }, { clear: [mark, dropped], who: allies }]
