name: Metamagic
icon: rune-stone
path: sorcerer
text: |
  Twice a session, bend a spell as you cast it by adding a touchstone: *controlled, distant, intense, lasting,
  subtle* or *quick*. That falls short of potency, but it settles any doubt that the word covers: a quick spell is
  always in time.
rules:
  trackers:
    uses: { label: Metamagic, kind: points, max: 2, reset: session }
  offers:
    bend:
      label: Add a touchstone
      when: before
      withoutRoll: true
      if: { with: [spell] }
      cost: { spend: uses }
      do: [{ say: [Controlled, Distant, Intense, Lasting, Subtle, Quick] }]
