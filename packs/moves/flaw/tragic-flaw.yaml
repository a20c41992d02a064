name: Tragic Flaw
icon: broken-heart
group: flaw
text: |
  Anyone at the table may invoke your flaw, you included. You then decide whether to master it or give in. Spending
  Experience lets you change your flaw.
rules:
  use: { choose: 1 }
  options:
    suppress: { label: "Fill a Willpower star, and master the flaw for now", do: [{ willpower: 1 }, suppressFlaw] }
    learn: { label: "Give in, and gain Experience", do: [{ experience: 1, fromFlaw: true }] }
    revel: { label: "Give in, with +1 ongoing as long as you do", do: [{ ongoing: 1, label: giving in }] }
    relief: { label: "Give in, gain +1 forward and empty a Willpower star", do: [{ forward: 1 }, { willpower: -1 }] }
