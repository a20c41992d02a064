name: Crafter
icon: anvil-impact
wises: [crafting quality, trade contracts, wear and tear]
text: |
  Years at the bench taught you how things are made, and where they break. You might carry a roll of tools, scraps for
  mending and your maker's mark.

  Other names for it: *Artisan*, *Smith*.
