name: The Stillborn Star
icon: falling-star
text: |
  It fell before it could be lit, and lies in a crater of glass, trying. Each attempt burns another mile of country.
tier: boss
role: blaster
family: Spirit
dice: 8
traits: [too bright to aim at, gravity bends toward it, dark for a breath after each flare]
moves: [Lance of noon, Drag everything inward, Rain molten glass]
fail: { dice: 6, text: It ignites }
wants: to be seen from every land
avoids: being pitied
sights: shadows that all point away from it
sounds: a rising, wordless whine
smells: hot iron
tables:
  - name: Pilgrims at the rim
    results: [feed it their gold, have given it their eyes, mean to throw it back]
