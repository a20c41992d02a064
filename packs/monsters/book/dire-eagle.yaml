name: Dire Eagle
icon: eagle-head
text: |
  Its wings would span a village green. It picks its prey from a mile up, and arrives before its shadow does.
role: predator
family: Dire Animal
traits: [misses nothing below, faster than an arrow]
moves: [Stoop from the sun, Carry someone off, Split the air with a cry]
wants: every other hunter cowed
avoids: visitors to its nest
colors: [Feathery White (#f2efe6), Earthy Brown (#6f5234), Stormy Gray (#56606b)]
sights: a feather as long as an oar, furrows in the turf
sounds: wind in great pinions
smells: thin cold air, old kills
tables:
  - name: Where it nests
    results:
      - on a wizard's roof, with the wizard in
      - in the crown of the tallest tree
      - above the valley where mammoths die
      - on a table mountain white with bones
      - under a ruined viaduct
      - in a colossus's open palm
