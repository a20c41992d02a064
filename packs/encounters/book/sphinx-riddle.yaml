name: "Sphinx: The Riddle"
icon: greek-sphinx
text: |
  Roll the riddle on the [sphinx's sheet](monster:sphinx), and pose one or two of its three lines. A fair answer from
  the players wins outright, and earns a wish from its other table. If they would rather let their characters puzzle
  it out, use this challenge, whose sizes are not from the book.
parts:
  - name: The Riddle
    dice: 6
    traits: [every word has two meanings, cheating is seen at once]
    moves: [Add a line, Ask why you deserve to pass, Foretell your failure]
    fail: { text: It finds you unworthy, dice: 4 }
