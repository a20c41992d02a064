name: Ley Magic
icon: magic-gate
editions: ["5.3"]
path: summoner
text: |
  Once a session, and again each time that you **push yourself**, you can bend the ley lines of a place for a while.
  It then lures or repels a kind of creature, or strengthens or smothers magic. You also know whenever someone
  enters it.
rules:
  offers:
    bend:
      label: Bend the ley lines
      when: use
      cost: { push: firstFree }
      do: [{ say: [The place lures a kind of creature, The place repels a kind of creature, Magic is stronger here, Magic is weaker here] }]
