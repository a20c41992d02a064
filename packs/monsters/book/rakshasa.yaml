name: Rakshasa
icon: tiger-head
text: |
  A fiend with a tiger's head and its palms on the wrong side. It has lied its way to a fortune, and enjoys every
  penny.
role: trickster
family: Fiend
traits: [cloaked in illusion, pulls strings beautifully, speaks]
moves: [Charm a guest, Change what you see, Lie without a flaw]
wants: the best of everything
avoids: vulgar company
colors: [Silken Gold (#dcb84f), Regal Purple (#5d2a8c), Tiger Orange (#e57c1f)]
sights: brocade, a cup held the wrong way round
sounds: a purr under the words, silk
smells: costly scent
tables:
  - name: What it controls
    results:
      - the thieves, among whom it is at home
      - the merchants, who signed without reading
      - a pirate fleet, won at swordpoint
      - a great family, by marriage
      - a free company that has never met it
      - the spies of four rival crowns
