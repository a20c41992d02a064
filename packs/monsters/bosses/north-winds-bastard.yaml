name: The North Wind's Bastard
icon: whirlwind
text: |
  He was denied a quarter of the sky, so he raids the other four. He takes roofs, sails and breath, and is a county
  away before they land.
tier: boss
role: skirmisher
family: Spirit
dice: 8
traits: [has no body to pin, rises to any dare, can be shut in a bag]
moves: [Snatch a breath, Fling to the horizon, Turn arrows round]
fail: { dice: 6, text: He makes off with the rains }
wants: his father's notice
avoids: caves and bottles
sights: a grin in the flying leaves
sounds: whistling, boastfully
smells: snow in summer
tables:
  - name: Whirling round him
    results: [a windmill's sails, a year of letters, a furious bishop]
