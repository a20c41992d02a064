name: Giant, Hill
icon: caveman
text: |
  An appetite with arms. It flattens whatever lies between one dinner and the next, and [reasoning with
  it](encounter:hill-giant-parley) is harder than fighting.
role: brute
family: Giant
traits: [is never full, too slow to follow a trick, speaks a few words]
moves: [Squash, Chuck, Swallow]
wants: small folk to fetch its dinner
avoids: explanations
colors: [Dusty Tan (#c2a57a), Earthy Brown (#6f5234), Muddy Green (#62683a)]
sights: a paunch above the hedges, clothes made of tents
sounds: a belch, a slow guffaw
smells: armpits, last month's supper
tables:
  - name: Its peculiarity
    results:
      - it is perfecting a soup
      - it collects anything that gleams
      - dozens of mongrels follow it
      - it is too fat to stand for long
      - it is small, and touchy about that
      - almost anything makes it helpless with laughter
