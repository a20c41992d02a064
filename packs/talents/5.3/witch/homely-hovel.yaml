name: Homely Hovel
icon: mushroom-house
editions: ["5.3"]
path: witch
text: |
  With time, you can bless one home at a time until it brims with power. Every roll that you make on its grounds has
  **outside help**.

  Give it two wondrous traits, for example *traveling, ritual anchor, healing* or *caretaker*.
rules:
  choices:
    hovel: { label: Hovel, count: 1, crucible: hovel-crucible }
    traits: { label: Traits, count: 2, from: [Traveling, Ritual anchor, Healing, Caretaker] }
  offers:
    home:
      label: I am on my own grounds
      when: before
      do: [{ dice: 1 }]
    bless:
      label: Bless another home
      when: use
      do: [{ choose: hovel }]
