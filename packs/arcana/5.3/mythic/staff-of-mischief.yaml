name: Staff of Mischief
editions: ["5.3"]
icon: jester-hat
tier: mythic
works: pool
dice: 6
touchstones: ["false", image, trigger, speech]
effect: It makes any illusion, now or when something that you name sets it off.
text: |
  A belled staff that giggles, and sheds ribbons and confetti.

  **To wake it,** spin it like a baton.

  **Colors:** jester purple, gold bells, funhouse red.
