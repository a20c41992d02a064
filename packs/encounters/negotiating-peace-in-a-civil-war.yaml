name: Negotiating Peace in a Civil War
icon: shaking-hands
text: |
  Three claimants have come to talk. Each must be brought to sign before they lose patience and walk out.
notation: |
  # Negotiating Peace in a Civil War

  8d | Duchess Lysandra
  * lineal heir
  ● Show Strength
  ✗ 4d leaves the table

  4d | Baron Reynard
  * war weary
  ● Challenge Honor
  ✗ 4d leaves the table

  6d | Count Lucian
  * diplomatic
  ● Reveal Secret
  ✗ 4d leaves the table
