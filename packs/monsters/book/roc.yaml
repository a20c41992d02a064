name: Roc
icon: eagle-emblem
text: |
  A bird so large that its passing is taken for nightfall. It comes when an age has gone stale, and carries off
  whatever has outstayed its time.
role: brute
family: Monstrosity
traits: [darkens the sky, too big to wound]
moves: [Raise a hurricane, Close a talon on it, Swallow it entire]
wants: to finish and fly home
avoids: interruptions
colors: [Feathered Sand (#d2b98a), Dusty Brown (#927455), Stormy Blue (#44607f)]
sights: a cloud with feathers, a wing from hill to hill
sounds: a beat that you feel in your ribs
smells: a dusty loft, miles wide
tables:
  - name: Who would buy its egg
    results:
      - an empress who thinks it will cure her
      - a dragon with a debt to pay
      - a lich in need of a masterpiece
      - a storm giant who wants a steed
      - a corsair who dreams of flying
      - druids who mean to let it loose
