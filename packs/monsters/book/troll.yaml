name: Troll
icon: troll
text: |
  A lanky brute whose wounds close as you watch. It moves in wherever people have moved out, and generally names a
  price before it resorts to violence.
role: brute
family: Giantkin
traits: [heals in moments, fire and acid leave lasting wounds, speaks in grunts and signs]
moves: [Propose a fair toll, Throw one of you at another, Push a tree over]
wants: a den full of bones and keepsakes
avoids: anyone guessing how clever it is
colors: [Earthy Brown (#6f5234), Granite Gray (#77787a), Muddy Green (#62683a)]
sights: a mossy lump with knees, long nails
sounds: chewing, a mutter
smells: ditchwater, mold
tables:
  - name: Where it has moved in
    results:
      - a mill that is sinking
      - silted-up baths
      - a fort that the forest took
      - a hollow oak in the barley
      - a chapel under briars
      - the space behind a waterfall
