name: Colleagues
icon: wizard-face
path: wizard
text: |
  Every city, many a town and the odd dungeon houses some mighty and peculiar wizard of your acquaintance, and one
  of you owes the other a favor. Make a special trip to visit and you **take spark**. They might swap **theorem**
  notes with you too.
rules:
  offers:
    visit:
      label: I made a special trip to see a colleague
      when: use
      do: [{ gain: spark }]
