name: Improvise
icon: wooden-chair
editions: ["5.3"]
path: swashbuckler
text: |
  Tell how you turn the scenery to your purpose, and **push yourself** for +1d. What you do with it need not be
  quite believable.
rules:
  offers:
    improvise:
      label: I make use of the scenery
      when: before
      cost: { push: always }
      do: [{ dice: 1 }]
