name: Constrict
icon: snake-spiral
group: special
text: |
  Crush, wrestle or throttle someone. As long as any hold remains you can keep them where they are. Once it is gone
  they get free, unless they have passed out. Hold adds up from roll to roll, and it takes more than one roll to
  afford a knockout.
rules:
  stats: [power]
  success: { hold: 3 }
  tie: { hold: 2 }
  failure: { hold: 1, fate: true }
  options:
    knockout: { label: They pass out, cost: 4 }
    restrain: { label: They cannot strike at you while any hold remains }
    wind:
      label: They have −1 ongoing until they get their wind back
      do: [{ ongoing: -1, who: [target], label: winded }]
    harm: { label: "1 harm, past armor", do: [{ deal: 1, pastArmor: true }] }
