name: Frenzy Source
icon: enrage
text: |
  Where a berserker's fury comes from. Blend two of these, and name a third that you hold in contempt.
results:
  - Ritualistic preparation
  - Trained tolerance to pain
  - Long consumption of strange substances
  - Drawing power from ancestral spirits
  - Drawing primal power from the wild
  - Channeling memories you'll never forget
  - Visions of horrific or heroic scenes
  - Deep meditative focus
  - Blood pact with a kindred force
  - "Countless battles, countless injuries"
  - Binding your spirit to a physical totem
  - You really don't know why you're like this
