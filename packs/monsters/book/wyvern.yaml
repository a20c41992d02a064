name: Wyvern
icon: wyvern
text: |
  A lean cousin of the dragon, with two legs and a poisoned tail. It hunts from so high up that the first you know of
  it is the wind.
role: predator
family: Draconic
traits: [follows for days, scales like horn]
moves: [Stab with its tail, Plummet, Grab and climb]
wants: live prey for its young to practice on
avoids: growing fond of anything but its own
colors: [Dark Slate (#39434a), Bronzed Ember (#a85f2a), Savage Green (#3f7029)]
sights: a speck among the clouds, hares bolting
sounds: a far scream, a rising whistle
smells: the reek of a distant eyrie
tables:
  - name: Its master
    results:
      - Gorrak, who boards ships from above
      - Laraen, a mage with a grudge
      - Zurak, who deals in stolen eggs
      - Tylara, a storm-calling druid
      - Drazul, a killer for hire
      - Serdrak, captain of a flying company
