name: Devil, Barbed
icon: spiked-dragon-head
text: |
  Every inch of this fiend ends in a hook. It is a connoisseur of fear, and puts off the kill for as long as its
  victim lasts.
role: lurker
family: Devil
traits: [hooks that catch and hold, awful to be near, "speaks, aloud or in your mind"]
moves: [Hug you close, Fling hellfire, Describe what comes next]
wants: long suffering, and plenty of begging
avoids: a victim who bears it quietly
colors: [Soot Black (#1f1d1c), Ember Red (#b8321a), Dark Green (#24452c)]
sights: shadows that squirm, quivering spines
sounds: points dragged along plaster
smells: fresh blood
tables:
  - name: Where it was called up
    results:
      - a wedding between warring houses
      - a rebel's scaffold
      - the blessing of a new temple
      - the first harvest supper in years
      - a treason trial
      - the crowning of an unwilling heir
