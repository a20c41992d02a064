name: Dangerous Magic
icon: evil-book
text: |
  Whenever you cast and see two or more 1s, on dice or on thorns, the magic twists. Pick one of these, or agree on
  another with the GM:

  - **Wild surge:** a 1d story roll tells how badly the loose magic behaves.
  - **Dark omen:** the GM gains 1 suspense.
  - **Corruption:** roll your **6d Corruption** pool. At 0d one of your traits, desires or bonds changes for the worse,
    or your looks do, and the pool starts again.
rules:
  trackers:
    corruption: { label: Corruption, kind: pool, max: 6, reset: never }
  offers:
    surge:
      label: "Twist: wild surge"
      when: after
      if: { with: [spell], without: [omen, corrupt], saw: twoOnes }
      do: [{ roll: story, using: 1 }]
    omen:
      label: "Twist: dark omen"
      when: after
      if: { with: [spell], without: [surge, corrupt], saw: twoOnes }
      do: [{ gain: suspense }]
    corrupt:
      label: "Twist: corruption"
      when: after
      if: { with: [spell], without: [surge, omen], saw: twoOnes }
      cost: { roll: corruption }
    changed:
      label: Corruption takes hold
      when: use
      if: { unless: corruption }
      do:
        - say: [A trait changes for the worse., A desire changes for the worse., A bond sours., Their looks change.]
        - { gain: corruption, n: full }
