name: Errata
icon: book-cover
text: |
  Misspelled words that have crawled out of a spellbook. They cover the skin like ants and change small things about
  you.
tier: mook
role: swarmer
family: Construct
dice: 6
traits: [pour from any page, run when wet]
moves: [Misspell a name, Garble a spell]
wants: a sentence to belong to
avoids: proofreaders
sights: blank books
sounds: a thousand pen nibs
smells: oak gall
tables:
  - name: Your sword is now
    results: [a sward, a word, sworn to someone else]
