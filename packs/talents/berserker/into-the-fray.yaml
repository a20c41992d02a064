name: Into the Fray
icon: charging-bull
path: berserker
text: |
  Be first into a tense situation and your opening roll reads **5s as 6s and 4s as 1s**. However it goes, whoever
  comes in next gets a **setup**.
rules:
  offers:
    first:
      label: I am first in, and this is my opening roll
      when: before
      do: [swing]
    follow:
      label: Set up whoever comes in next
      when: after
      if: { with: [first] }
      do: [{ setup: Following into the fray, who: ally }]
