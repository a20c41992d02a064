name: Sample Assets
icon: village
text: Things that a community might build. A minor asset gives vantage, and a major one gives a bonus as well.
tables:
  - key: minor
    name: Minor
    results:
      - { name: Ferry, text: "Vantage for crossing water, and for knowing who else has." }
      - { name: Pigeon Loft, text: Vantage for getting word to distant friends. }
      - { name: Lantern Fair, text: Vantage for winning over the neighbors who came to it. }
      - { name: Goose Wardens, text: Vantage for noticing who creeps about at night. }
  - key: major
    name: Major
    results:
      - { name: Bell Foundry, text: "Vantage for rousing the countryside. Its first casting is a minor arcana." }
      - { name: Midwinter Moot, text: "Vantage for settling feuds. One faction of your choice owes you a favor." }
  - key: recurring
    name: Major, Recurring
    results:
      - { name: Steam House, text: "Vantage for tending the sick. Each downtime, one character clears a mark for free." }
      - { name: Surveyors' Lodge, text: "Vantage for finding the way. Each downtime, one player gains a map token." }
      - { name: Eel Market, text: "Vantage for buying rare goods. Each downtime, add 1d to the stockpile." }
