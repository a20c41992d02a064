name: Frenzy Source
icon: enrage
text: |
  Where a berserker's fury comes from. Blend two of these, and name a third that you hold in contempt.
results:
  - Ritualistic preparation
  - Pain endured until it meant nothing
  - Years of strange brews
  - The spirits of your ancestors
  - The raw strength of the wild
  - Memories that will not fade
  - Visions of horror or glory
  - Deep meditative focus
  - A pact in blood with a like-minded power
  - "Countless battles, countless injuries"
  - A totem that holds your spirit
  - You have no idea
