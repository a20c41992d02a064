name: Past Entanglements
icon: love-letter
editions: ["5.3"]
text: |
  Pair two words for someone out of a swashbuckler's past, such as a *jealous mentor*.
tables:
  - key: kind
    name: Kind
    results:
      - spurned
      - obsessed
      - vengeful
      - treacherous
      - jealous
      - mysterious
      - lifelong
      - bitter
      - adoring
      - innocent
      - ambitious
      - secret
  - key: person
    name: Person
    results: [patron, investigator, paramour, mentor, faction, relative, partner, rival, fan, friend, muse, protégé]
