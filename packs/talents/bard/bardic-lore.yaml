name: Bardic Lore
icon: book-cover
editions: [preview]
path: bard
text: |
  Add 3 wises of your choice, and start each session with 1 more **story**. Story rolls about your knowledge, or
  about details that you added, get +1d.
rules:
  choices:
    wises: { label: Wises, count: 3, as: wise }
  grants:
    story: 1
  offers:
    lore:
      label: It concerns my knowledge, or a detail that I added
      when: before
      if: { roll: [story] }
      do: [{ dice: 1 }]
