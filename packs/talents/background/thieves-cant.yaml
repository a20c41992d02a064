name: Thieves' Cant
icon: secret-book
text: |
  You, and anyone you teach, can pass messages unnoticed in company, without a sound across a distance, or by
  leaving signs and marks.

  A perfect on a roll to deceive also gives a **setup** to an ally who plays along.
rules:
  offers:
    lead:
      label: I deceived them, and an ally plays along
      when: after
      if: { result: [perfect] }
      do: [{ setup: Playing along with the lie, who: ally }]
