name: Poisoner
icon: poison-bottle
path: rogue
text: |
  You get a **4d Poisons** resource pool each session. Roll it for a dose that causes hallucinations, sleep, lost
  memory, nausea, paralysis or truthfulness. None acts at once, and all work best when swallowed.
rules:
  trackers:
    poisons: { label: Poisons, kind: pool, max: 4, reset: session }
  offers:
    dose:
      label: Use a poison
      when: use
      cost: { roll: poisons }
      do:
        - { say: [Hallucinations, Knockout, Memory loss, Nausea, Paralytic, Truth serum] }
