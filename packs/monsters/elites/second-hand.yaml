name: The Second Hand
icon: pocket-watch
text: |
  A duelling automaton that escaped from a cathedral clock. It moves only between ticks, and bows on the hour.
tier: elite
role: skirmisher
family: Construct
dice: 6
traits: [crosses a room in a tick, perfectly predictable]
moves: [Cut twice in one moment, Steal a heartbeat, Be elsewhere]
fail: { dice: 4, text: Midnight strikes }
wants: an opponent who keeps time
avoids: syncopation
sights: a figure in a new pose at each blink
sounds: ticking from the wrong side
smells: fine oil
tables:
  - name: It challenges anyone who
    results: [is late, hums, carries a watch]
