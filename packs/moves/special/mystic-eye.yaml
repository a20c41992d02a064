name: Mystic Eye
icon: all-seeing-eye
group: special
text: |
  [](move:read-a-person) and [](move:read-a-situation) each offer you three more questions.
rules:
  passive: { extends: [read-a-person, read-a-situation] }
  options:
    opinion: { label: "How does a god, power or spirit that I name regard this?" }
    magic: { label: Name one magical power that it holds }
    pool: { label: "Which Power Pool is it nearest to?" }
