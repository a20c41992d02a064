name: There Is No Try
icon: mountain-climbing
path: monk
text: |
  When you stake your life, or something as precious to you, the roll reads **5s as 6s and 4s as 1s**. That
  usually means **high stakes**, or fighting on while **bloodied**.
rules:
  offers:
    allIn:
      label: My life, or something as dear, is at stake
      when: before
      do: [swing]
