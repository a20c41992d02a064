name: Dislocation Beast
icon: feline
text: |
  A six-legged black cat with two hooked lashes growing from its shoulders. Space bends around it, so it is never
  quite where you see it.
role: trickster
family: Monstrosity
traits: [trails false images, moves like smoke]
moves: [Rake with its lashes, Smear across your sight, Spring from somewhere else]
wants: a quick kill in the confusion
avoids: a fair fight
colors: [Shadow Black (#1a181e), Midnight Blue (#1b2452), Mystic Purple (#6b3fa0)]
sights: doubled outlines, walls that swim
sounds: a snarl from the wrong side
smells: peppery musk, lye
tables:
  - name: Signs that it is near
    results:
      - kitchen noises in the wild
      - puddles that show another sky
      - shadows that lag behind
      - echoes that arrive first
      - colors that run
      - a shiver in the air, like heat
