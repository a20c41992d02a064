name: Knowing Gaze
icon: all-seeing-eye
editions: [preview]
path: warlock
text: |
  With time to study someone, you learn one thing about them: what would buy their loyalty, what they most fear,
  what they most want, what they will do next, what they conceal, or who their master is. It works once on each
  person. To do it at a glance, **push yourself**.
rules:
  offers:
    study:
      label: Study someone at leisure
      when: use
      do:
        - {
            say:
              [
                What would buy their loyalty?,
                What do they most fear?,
                What do they most want?,
                What will they do next?,
                What do they conceal?,
                Who is their master?,
              ],
          }
    glance:
      label: Read someone at a glance
      when: use
      cost: { push: firstFree }
      do:
        - {
            say:
              [
                What would buy their loyalty?,
                What do they most fear?,
                What do they most want?,
                What will they do next?,
                What do they conceal?,
                Who is their master?,
              ],
          }
