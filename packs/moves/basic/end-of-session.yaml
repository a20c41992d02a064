name: End of Session
icon: sunset
group: basic
text: |
  As play closes, empty your Willpower stars and one Health star, and drop every temporary effect. Look over your
  relationships for any that have run their course. You may also spend Experience, rubbing out what you spend.
rules:
  atSessionEnd: true
  use:
    text: See whether a relationship has run its course, and spend Experience if you wish.
    do: [clearWillpower, { heal: 1 }, clearTemporary]
