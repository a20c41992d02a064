name: Healer
icon: healing
wises: [comfort foods, signs of ailment, herbal properties]
text: |
  People sent for you when someone was sick or hurt. You have the training to give
  [treatment](journal:rules-play#recovery). You might carry bandages, salves and a needle and gut.

  Other names for it: *Herbalist*, *Physicker*.
