name: Artificer
icon: gears
hue: 18
editions: ["5.3"]
text: |
  Craft, cunning and magic meet on your workbench, and what leaves it changes the world. You might be called an
  enchanter, tinkerer or inventor.

  For color, any talent of yours can be a gadget, explained in the finest magitechnobabble. Others can learn to work
  one, though always at a risk, and downtime replaces one that is lost.

  For a construct or a homunculus, take [](talent:animal-companion) with the tricks and flaws of a construct.
core: infusion
magical: true
talents:
  - animate-objects
  - artificial-parts
  - grenades
  - magnum-opus
  - mischief-maker
  - trap-making
  - wandslinger
growth: 1 more major arcana and 2 more touchstones at levels 2, 4 and 6.
tables:
  - magitechnobabble
  - construct-companion
