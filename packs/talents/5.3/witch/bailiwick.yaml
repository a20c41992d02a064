name: Bailiwick
icon: pentagram-rose
editions: ["5.3"]
path: witch
text: |
  One **word of power** is your domain and your duty, and other witches know you by a title that comes from it. To
  cast with that word, you may burn any other in its place. A critical with it gives you back every burnt word.
rules:
  choices:
    word: { label: Bailiwick, count: 1, as: touchstone, fromChoice: words }
  offers:
    speak:
      label: One of the words that I burn stands for my bailiwick
      when: before
      if: { with: [spell] }
    renew:
      label: Regain every word
      when: after
      if: { with: [speak], result: [critical] }
      do: [{ restore: words }]
