name: Dire Spider
icon: long-legged-spider
text: |
  Its legs can be mistaken for a stand of trees. It hangs whole valleys with silk, or simply lets itself down on you
  from a great height.
role: tactician
family: Dire Animal
traits: [feels every footstep, webs within webs]
moves: [Descend without warning, Sink its fangs in, Bundle you in silk]
wants: a full larder
avoids: flame of any size
colors: [Venom Green (#6fae2a), Midnight Black (#14141c), Dark Crimson (#6e0f1f)]
sights: ropes of silk, bristles in the gloom
sounds: a soft landing behind you, sipping
smells: sweet poison, bundles gone bad
tables:
  - name: Its kind
    results:
      - one that throws a net
      - one that leaps
      - one that strides over the treetops
      - one that waits under a trapdoor
      - one that skates on water
      - one that lives in a bubble on the lake bed
