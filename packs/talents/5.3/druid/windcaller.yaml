name: Windcaller
icon: whirlwind
editions: ["5.3"]
path: druid
text: |
  The wind bears your voice for miles. Once a session, and again each time that you **push yourself**, call up or
  send away thick fog, fierce heat or cold, a downpour, snow, a gale or a storm; you do not steer it. Your weather
  rituals need no anchors.
rules:
  offers:
    weather:
      label: Call up or send away weather
      when: use
      cost: { push: firstFree }
      do:
        - { say: [Thick fog, Fierce heat or cold, A downpour, Snow, A gale, A storm] }
