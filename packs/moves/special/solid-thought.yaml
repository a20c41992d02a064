name: Solid Thought
icon: brain
group: special
text: |
  Your natural weapons and armor are real only when you will it, so you always seem to have none. You still obtain
  and pay for them as anyone does.

  Surprise a foe on your first engagement with them, and you gain +1 forward to both armor and harm.
rules:
  oncePerTarget: true
  use:
    text: Your weapons and armor appear from nowhere.
    do:
      - { forward: 1, on: armor, between: true }
      - { forward: 1, on: harm, between: true }
