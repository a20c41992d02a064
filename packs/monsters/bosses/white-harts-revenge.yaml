name: The White Hart's Revenge
icon: deer
text: |
  Kings hunted it for a thousand years, and it paid attention. Now it has horns to blow, beaters to drive you, and a
  pack of former dukes.
tier: boss
role: predator
family: Spirit
dice: 8
traits: [knows every hunter's trick, the forest takes its side, bound by the rules of the chase]
moves: [Sound the horn, Loose the dukes, Run through at bay]
fail: { dice: 6, text: You are run to exhaustion }
wants: a crowned head for its wall
avoids: quarry that will not run
sights: crowns hung on its antlers
sounds: men baying
smells: crushed fern
tables:
  - name: Your head start is
    results: [until moonrise, a hundred heartbeats, over]
