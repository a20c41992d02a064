name: Mechanical Mount
icon: spider-bot
editions: ["5.3"]
path: artificer
legacy: true
text: |
  You ride a small machine, such as a clockwork spider or a smoking cart. Pick three features: *all-terrain,
  armored, burrowing, grappling hook, submergible* or *turbo boost*. Once a session, each can give you a **potent
  feat of piloting**.

  Pick one drawback too: *conspicuous, horrifying, slow* or *unreliable*.
rules:
  choices:
    features:
      label: Features
      count: 3
      from: [All-terrain, Armored, Burrowing, Grappling hook, Submergible, Turbo boost]
      restores: session
    drawback: { label: Drawback, count: 1, from: [Conspicuous, Horrifying, Slow, Unreliable] }
  offers:
    pilot:
      label: A feat of piloting
      when: before
      cost: { burn: features }
      do: [{ tag: potent }]
