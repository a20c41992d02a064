name: Aegis
icon: shield-reflect
path: paladin
text: |
  Defending yourself against physical harm gets +1d. With a perfect you may also hold the attacker's attention,
  give an ally fresh hope, or spur an onlooker to act.
rules:
  offers:
    shield:
      label: Defending myself from physical harm
      when: before
      if: { roll: [defense] }
      do: [{ dice: 1 }]
    shine:
      label: Stand as an example
      when: after
      if: { with: [shield], result: [perfect] }
      do:
        - { say: [I hold their attention, An ally takes fresh hope, An onlooker is spurred to act] }
