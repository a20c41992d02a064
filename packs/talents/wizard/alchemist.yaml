name: Alchemist
icon: round-bottom-flask
path: wizard
text: |
  You get a **4d Potions** resource pool each session. Roll it to produce a **trivial potion**, good for one
  spell. Drop 1d first for a **minor potion**, good for one potent spell. They could as well be runes, twigs or
  pastries.

  Your recipes are your **spell theorems** and two others. Give up a potion that you have found to learn its
  recipe.
rules:
  trackers:
    potions: { label: Potions, kind: pool, max: 4, reset: session }
  choices:
    recipes:
      label: Further recipes
      count: 2
      crucible: theorem-crucible
      keep: 2
      detail:
        label: School
        words: [Abjuration, Conjuration, Divination, Enchantment, Evocation, Illusion, Necromancy, Transmutation]
  offers:
    trivial:
      label: Produce a trivial potion
      when: use
      cost: { roll: potions }
      do: [{ arcana: trivial, kind: expendable }]
    minor:
      label: Produce a minor potion
      when: use
      cost: { spend: potions, roll: potions }
      do: [{ arcana: minor, kind: expendable }]
    learn:
      label: Learn a found potion's recipe
      when: use
      do: [{ choose: recipes, mode: add }]
