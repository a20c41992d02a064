name: Otherworldly Form
icon: ghost
path: warlock
text: |
  You can dissolve into a drifting shape that reflects your patron's trappings, or your own source of power. Pick
  three things that it can do: be nearly unseen, fly high, handle objects, move fast, pass through cracks, or
  speak.
rules:
  choices:
    abilities:
      label: What the form can do
      count: 3
      from: [Be nearly unseen, Fly high, Handle objects, Move fast, Pass through cracks, Speak]
