name: Lurker
icon: hidden
editions: ["5.3"]
path: rogue
text: |
  Roll a perfect while slipping past or spying on thinking creatures, and they either give away a secret or hand you
  a golden chance.

  When you have been caught sneaking, **push yourself** to freeze and go unseen after all. You then have to leave at
  once.
rules:
  offers:
    overhear:
      label: I was sneaking or spying
      when: after
      suits: [agility]
      if: { result: [perfect] }
      do: [{ say: [They give away a secret, They hand me a golden chance] }]
    freeze:
      label: Freeze and go unseen, then leave
      when: use
      cost: { push: always }
