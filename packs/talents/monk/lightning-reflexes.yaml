name: Lightning Reflexes
icon: dodging
path: monk
text: |
  Short of total surprise, you may [always](journal:rules-characters#reading-a-talent) be first to act. When you defend
  with Agility, only damage gives you thorns.
rules:
  offers:
    dodge:
      label: Only damage gives me thorns
      when: before
      automatic: true
      if: { roll: [defense], stat: [agility] }
      do: [{ ignore: [difficulty] }]
