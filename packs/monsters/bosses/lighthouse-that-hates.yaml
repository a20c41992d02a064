name: The Lighthouse That Hates
icon: lighthouse
text: |
  Three centuries of watching ships get home safe, and never a word of thanks. It has narrowed its beam to the width
  of a finger.
tier: boss
role: marksman
family: Construct
dice: 8
traits: [sees to the horizon, burns what it looks at, blind at its own foot]
moves: [Cut a mast in two, Show a false harbour, Fix someone in the beam]
fail: { dice: 6, text: The grain fleet comes in sight }
wants: gratitude, far too late
avoids: fog and mirrors
sights: a ruled line of steam on the sea
sounds: a great lens grinding round
smells: lamp oil
tables:
  - name: The keeper
    results: [is begging it to stop, does the aiming, has been dead for years]
