name: Crowd Favorite
icon: juggler
text: |
  When you have the time and room to put on a show, you and each ally who joins in may **take spark**. Narrate a
  vignette of the act, then a story roll tells how the crowd takes it.
rules:
  offers:
    perform:
      label: Put on a show
      when: use
      do: [{ gain: spark }, { gain: spark, who: allies }, { roll: story }]
