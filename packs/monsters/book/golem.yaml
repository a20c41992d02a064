name: Golem
icon: golem-head
text: |
  A made thing, woken by magic and given an order. It will carry that order out whatever has changed since.
role: brute
family: Construct
traits: [does not tire or yield, spells do nothing to it]
moves: [Hammer with its fists, Stamp, Walk straight through]
wants: to do precisely as it was told
avoids: a case that its orders do not cover
colors: [Clay Brown (#a26a45), Iron Rust (#8d4526), Stone Gray (#8a8a85)]
sights: lit seams, a word cut in the brow
sounds: joints like millstones
smells: whatever it is built from, strongly
tables:
  - name: What it is made of
    results:
      - clay, which it reshapes
      - iron, which tugs at your weapons
      - crystal, which throws blinding rays
      - jade, and it has begun to think
      - flesh, whose cuttings get up and walk
      - wood, which sprouts back
