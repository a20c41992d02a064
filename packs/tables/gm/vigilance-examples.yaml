name: Vigilance Examples
icon: eye-target
text: |
  Hidden dangers, each shown three ways: revealed outright, hinted at, or striking without warning.
results:
  - name: poisoned dart trap
    text: |
      - **Reveal:** dartgun spotted in wall
      - **Hint:** floor creaks unnaturally
      - **Strike:** darts fly from the walls
  - name: flammable gas trap
    text: |
      - **Reveal:** bit of gas ignites
      - **Hint:** faint smell lingers
      - **Strike:** area engulfed in flames
  - name: political intrigue
    text: |
      - **Reveal:** wax seal is clearly fake
      - **Hint:** inconsistencies in letter
      - **Strike:** forgery leads to crisis
  - name: hidden malice
    text: |
      - **Reveal:** threatens a PC
      - **Hint:** suspicious glances
      - **Strike:** calls the guards
  - name: fractured resolve
    text: |
      - **Reveal:** express doubts or fears
      - **Hint:** hesitates when speaking
      - **Strike:** act against plans
  - name: concealing illusion
    text: |
      - **Reveal:** reveals true form
      - **Hint:** shimmering distortion
      - **Strike:** causes a wrong move
  - name: shattered trust
    text: |
      - **Reveal:** lets intentions slip
      - **Hint:** avoids eye contact
      - **Strike:** betrays the party
  - name: crumbling ceiling
    text: |
      - **Reveal:** cracks spread visibly
      - **Hint:** dust falls lightly
      - **Strike:** debris crashes down
  - name: swarming insects
    text: |
      - **Reveal:** cloud of insects in sky
      - **Hint:** animals running away
      - **Strike:** swarm descends viciously
  - name: cursed relic
    text: |
      - **Reveal:** it speaks your name
      - **Hint:** air growing cold
      - **Strike:** it curses the handler
  - name: creeping spiders
    text: |
      - **Reveal:** see skittering
      - **Hint:** large webs above
      - **Strike:** descends from the sky
  - name: bandit ambush
    text: |
      - **Reveal:** form ducked in cover
      - **Hint:** crossbow behind tree
      - **Strike:** bandits threaten party
