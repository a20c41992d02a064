name: The Bailiff
icon: wax-seal
text: |
  Break an oath sworn on your life, and it is sent to collect. It never runs, and it has never needed to.
tier: elite
role: predator
family: Fey
dice: 6
traits: [always knows where the debtor is, must obey the exact wording]
moves: [Walk through the barricade, Seize a limb as surety, Read out the charge]
fail: { dice: 6, text: The debt is collected }
wants: a balanced ledger
avoids: a good lawyer
sights: a notice on every door ahead
sounds: an even tread
smells: sealing wax
tables:
  - name: It will also accept
    results: [ten years, a willing substitute, "the oath, kept by dawn"]
