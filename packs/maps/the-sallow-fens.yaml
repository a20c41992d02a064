name: The Sallow Fens
icon: treasure-map
text: |
  The country around Sallow, as far as its people have cause to go. The rest is for your table to draw.
party: sallow
points:
  sallow:
    { kind: settlement, size: major, label: Sallow, at: [300, 560], note: "An eel town, with one road in." }
  tollhouse:
    kind: settlement
    label: The Tollhouse
    at: [480, 470]
    note: The lamp oil is kept here.
    holds: [faction:the-causeway-company, adventure:the-last-lamp#2-the-tollhouse]
  lamp:
    kind: site
    label: The Seventh Lamp
    at: [720, 480]
    note: The causeway bends here, over deep water.
    holds: [encounter:the-seventh-lamp, adventure:the-last-lamp#4-the-seventh-lamp]
  old-sallow:
    kind: danger
    size: major
    label: Old Sallow
    at: [790, 650]
    hidden: true
    gmNote: Reveal it once somebody has told the old story.
    holds: [faction:the-wet-parish]
  rest:
    { kind: settlement, label: Carters' Rest, at: [880, 330], note: The grain wagons gather here before they cross. }
  stair:
    kind: site
    size: major
    label: Crow's Stair
    at: [1010, 150]
    note: The only pass for sixty miles. Monks keep a hospice at the top.
    gmNote: A second adventure, for when the party asks why nothing has come over the pass since the grain.
    holds: [kit:the-toll-at-crows-stair]
lines:
  - kind: area
    label: The Great Fen
    through: [[130, 520], [300, 400], [560, 370], [760, 400], [900, 520], [960, 720], [760, 840], [330, 840], [140, 720]]
  - kind: area
    label: Black Water
    through: [[560, 620], [660, 570], [800, 560], [890, 640], [850, 750], [680, 770], [570, 720]]
  - kind: barrier
    label: The Rook Peaks
    through: [[690, 70], [820, 110], [930, 110], [1090, 200], [1170, 350]]
  - kind: barrier
    label: River Sallow
    through: [[420, -20], [470, 130], [570, 250], [590, 400], [610, 500], [640, 590]]
  - { kind: majorPath, label: The Causeway, from: sallow, through: [[385, 500]], to: tollhouse }
  - { kind: majorPath, label: Dark Miles, from: tollhouse, through: [[600, 460]], to: lamp, passes: [0.5] }
  - { kind: majorPath, label: Grain Road, from: lamp, through: [[800, 420]], to: rest, days: 1 }
  - { kind: minorPath, label: Mule Track, from: rest, through: [[960, 270]], to: stair, days: 2 }
  - { kind: roughPath, label: Eel Runs, from: sallow, through: [[190, 470], [120, 340]] }
