name: Got Your Back
icon: backup
path: fighter
text: |
  Once a session, and again each time that you **push yourself**, **assist** an ally after they have rolled a grim.
  They add 1d of their own beside yours. If that makes it a perfect, each of you may **take spark**.
rules:
  offers:
    rescue:
      label: Step in and assist
      when: after
      whose: others
      if: { result: [grim] }
      cost: { push: firstFree }
      do: [{ assist: shared }, { dice: 1 }]
    rescued:
      label: We both take spark
      when: after
      whose: others
      if: { with: [rescue], result: [perfect] }
      do: [{ gain: spark }, { gain: spark, who: roller }]
