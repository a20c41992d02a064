name: The Great Red Dragon
icon: dragon-head
text: |
  Five parts, which can be fought in any order. A blow at the body prompts a free move from the claws and from the
  tail.
notation: |
  # The Great Red Dragon

  6d | Claws
  * protect the body
  ● Snatch
  ● Scratch

  6d | Wings
  ● Wind Buffet

  8d | Body
  * frightful presence
  * impenetrable scales
  ● Breathe Fire
  ● Chomp Down
  ● Roar
  ✗ fly away

  6d | Tail
  * protect the body
  ● Tail Sweep
  ● Crush

  4d | Kobold Minions
  ● Die for Master!
