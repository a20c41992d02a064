name: Monster Menagerie
icon: hydra
editions: ["5.3"]
path: summoner
text: |
  Three different creatures are bound to you, and each has its own **aspects**. Pick which of them comes each time
  that you summon your **vassal**.
rules:
  trackers:
    secondVassal:
      label: Second vassal is here
      kind: points
      max: 1
      reset: never
      startsEmpty: true
      shared: true
    thirdVassal:
      label: Third vassal is here
      kind: points
      max: 1
      reset: never
      startsEmpty: true
      shared: true
  choices:
    secondForm: { label: Second vassal, count: 1, crucible: build-a-vassal }
    secondAspects:
      label: Second vassal's aspects
      count: { base: 1, plusOneAt: [3, 6] }
      sharesCount: secondTalents
      from: [Large enough to ride, Telepathic, Winged, Armored, Incorporeal, Venomous, Burrowing]
    secondTalents:
      label: Second vassal's talents
      count: 0
      as: talent
      among: [path, background]
      while: secondVassal
      unless: [banished]
    thirdForm: { label: Third vassal, count: 1, crucible: build-a-vassal }
    thirdAspects:
      label: Third vassal's aspects
      count: { base: 1, plusOneAt: [3, 6] }
      sharesCount: thirdTalents
      from: [Large enough to ride, Telepathic, Winged, Armored, Incorporeal, Venomous, Burrowing]
    thirdTalents:
      label: Third vassal's talents
      count: 0
      as: talent
      among: [path, background]
      while: thirdVassal
      unless: [banished]
  offers:
    first:
      label: Summon the first
      when: use
      if: { unless: banished }
      do: [{ set: secondVassal, to: 0 }, { set: thirdVassal, to: 0 }]
    second:
      label: Summon the second
      when: use
      if: { unless: banished }
      do: [{ set: secondVassal, to: 1 }, { set: thirdVassal, to: 0 }]
    third:
      label: Summon the third
      when: use
      if: { unless: banished }
      do: [{ set: secondVassal, to: 0 }, { set: thirdVassal, to: 1 }]
    teachSecond:
      label: Take a talent as its aspect
      when: use
      if: { while: secondVassal }
      do: [{ choose: secondTalents, mode: add }]
    teachThird:
      label: Take a talent as its aspect
      when: use
      if: { while: thirdVassal }
      do: [{ choose: thirdTalents, mode: add }]
