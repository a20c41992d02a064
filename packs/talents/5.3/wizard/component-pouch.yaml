name: Component Pouch
icon: swap-bag
editions: ["5.3"]
path: wizard
text: |
  You get a **2d Components** resource pool each session. After a messy or a grim on a casting, roll it to raise one
  die of that casting by 1. Name the reagent that did it.
rules:
  trackers:
    components: { label: Components, kind: pool, max: 2, reset: session }
  offers:
    reagent:
      label: Reach for a reagent
      when: after
      if: { with: [spell], result: [messy, grim] }
      cost: { roll: components }
      do: [{ die: plusOne }]
