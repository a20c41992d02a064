name: Sortie
icon: gate
group: war
text: |
  Lead your unit out of its stronghold to attack. The two units exchange harm.
rules:
  stats: [power]
  always: [exchange]
  success: { text: "You wreck their gear and their works, and deal 1 more harm.", do: [{ moreHarm: 1 }] }
  tie: { text: You damage their gear and their works. }
  failure: { fate: true }
