name: Measured Tones
icon: talk
editions: [preview]
path: fighter
text: |
  When you speak low and level, others [always](journal:rules-characters#reading-a-talent) pause to hear you, and you
  may call **low stakes**.

  If an impact move would begin any kind of aggression and you are not wholly surprised, **push yourself** to
  **interrupt** it. **Take spark** if you talk them out of it.
rules:
  offers:
    interrupt:
      label: Interrupt an aggressive move
      when: use
      cost: { push: firstFree }
      do: [{ roll: interrupt }]
    swayed:
      label: I changed their mind
      when: after
      if: { with: [interrupt], result: [messy, perfect] }
      do: [{ gain: spark }]
