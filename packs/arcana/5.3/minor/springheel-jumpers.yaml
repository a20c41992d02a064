name: Springheel Jumpers
editions: ["5.3"]
icon: boots
tier: minor
works: vantage
stat: agility
touchstones: [grace, jump, traverse]
effect: You jump to double your usual height, and no fall hurts you if you land upright.
text: |
  Squeaky boots that set your calves humming, and crack the ground where you take off.

  **To wake it,** cinch the straps.

  **Colors:** deerskin, worked brass, sky blue.
