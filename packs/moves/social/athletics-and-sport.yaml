name: Athletics & Sport
icon: sprint
group: social
text: |
  Take part in an organized contest of the body.
rules:
  stats: [alertness, power]
  success: { choose: 3 }
  tie: { choose: 2 }
  failure: { choose: 1, fate: true }
  options:
    impress:
      label: "Win over the crowd or your rivals, for +1 ongoing in dealings with them"
      do: [{ ongoing: 1, label: dealing with those you impressed }]
    win: { label: "Come first, or draw with any player character who picks this too" }
    patron: { label: "Gain a patron, who offers Treasure, Fealty or help" }
    bargain: { label: A deal or dispute is settled your side's way }
    fame: { label: Word of you races through the region }
