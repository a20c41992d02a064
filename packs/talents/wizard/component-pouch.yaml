name: Component Pouch
icon: swap-bag
editions: [preview]
path: wizard
text: |
  You get a **3d Components** pool each session. After a messy or a grim on a casting you may roll it. If it has
  any dice left afterwards, raise one die of the casting by 1 and name the reagent that did it.
rules:
  trackers:
    components: { label: Components, kind: pool, max: 3, reset: session }
  offers:
    reagent:
      label: Reach for a reagent
      when: after
      if: { with: [spell], result: [messy, grim] }
      cost: { roll: components, needsDice: true }
      do: [{ die: plusOne }]
