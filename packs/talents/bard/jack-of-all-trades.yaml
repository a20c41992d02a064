name: Jack of All Trades
icon: swiss-army-knife
editions: [preview]
path: bard
text: |
  Your montage rolls get +1d, and you start each session with 1 more **story**.

  Spend 1 story to borrow a wise for the rest of the session. It is a smattering and no more. When it comes up,
  tell how you picked it up.
rules:
  choices:
    wises: { label: Borrowed wises, count: 0, as: wise, reset: session }
  grants:
    story: 1
  offers:
    montage:
      label: A bit of everything
      when: before
      automatic: true
      if: { roll: [montage] }
      do: [{ dice: 1 }]
    borrow:
      label: Borrow a wise
      when: use
      cost: { spend: story }
      do: [{ choose: wises, mode: add }]
