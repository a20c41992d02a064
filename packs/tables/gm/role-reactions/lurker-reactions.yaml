name: Lurker Reactions
icon: hidden
text: |
  What a lurker does when found out. Use it for ideas when you spend suspense.
results:
  - Goes for the closest witness before they can shout
  - Bolts for another dark corner
  - Flings whatever is at hand as a diversion
  - Puts something bigger between itself and danger
  - Panics and slashes at everything
  - Gives up and runs for its life
