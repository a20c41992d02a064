name: Wordplay
icon: conversation
path: bard
text: |
  If there is room for a quip when you roll a perfect defense, choose what your attacker does: makes a fool of
  themselves, gives away a secret, or either fixes on you or loses you.

  Once a session you can bait the GM into spending **suspense** on talk.
rules:
  trackers:
    goad: { label: Goad the GM, kind: points, max: 1, reset: session }
  offers:
    quip:
      label: There is room for a quip
      when: after
      if: { roll: [defense], result: [perfect] }
      do:
        - { say: [They make a fool of themselves, They give away a secret, They fix on me, They lose track of me] }
    goad:
      label: Bait the GM into spending suspense on talk
      when: use
      cost: { spend: goad }
