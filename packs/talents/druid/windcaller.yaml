name: Windcaller
icon: whirlwind
editions: [preview]
path: druid
text: |
  The wind bears your voice for miles. **Push yourself** to call up or send away thick fog, bitter cold, a
  downpour, snow, a gale or thunder; you do not steer it. Your weather rituals need no anchors.
rules:
  offers:
    weather:
      label: Call up or send away weather
      when: use
      cost: { push: firstFree }
      do:
        - { say: [Thick fog, Bitter cold, A downpour, Snow, A gale, Thunder] }
