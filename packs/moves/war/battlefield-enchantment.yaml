name: Battlefield Enchantment
icon: magic-portal
group: war
text: |
  Beg a god, a spirit or some other power to sway the battle.
rules:
  stats: [spirit]
  success: { choose: 2 }
  tie: { choose: 1 }
  failure: { text: You have angered the gods., fate: true }
  options:
    terrain:
      label: "Reshape the land: +1 ongoing for your side on Maneuver, Scout and Range, or Withstand Siege"
      do: [{ ongoing: 1, who: [me, allies], moves: [maneuver, scout-and-range, withstand-siege] }]
    curse:
      label: "Lay a curse: the foe deals 1 less harm, ongoing"
      do: [{ ongoing: -1, on: harm, who: [enemies], label: cursed }]
    bolster:
      label: "Hearten your side: +1 ongoing on Open Battle, Shock Cavalry or Besiege"
      do: [{ ongoing: 1, who: [me, allies], moves: [open-battle, shock-cavalry, besiege] }]
    scry:
      label: "Spy from afar: +1 ongoing for your side on Artillery or Volley, until the foe blocks it"
      do: [{ ongoing: 1, who: [me, allies], moves: [artillery, volley], label: until blocked }]
    hide:
      label: "Veil your side: +1 ongoing on Sabotage, Maneuver, or Scout and Range, until it joins battle"
      do: [{ ongoing: 1, who: [me, allies], moves: [sabotage, maneuver, scout-and-range], label: until battle is joined }]
