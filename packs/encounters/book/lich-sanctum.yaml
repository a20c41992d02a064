name: "Lich: The Spellbook Opens"
icon: spell-book
text: |
  The [lich](monster:undead-lich) has one extra suspense for each of its eight spells. Keep one of the two spellbooks,
  or write your own, and remove the other. The book gives it no pool, so it is set here as a boss.
parts:
  - name: Lich
    dice: 8
    traits: [has planned for this, speaks]
    moves: [Work a spell, Raise the fallen, Sip at your soul]
    tier: boss
    role: tactician
  - name: First Spellbook
    moves: [Slow Worm (Transmutation), Pain Cascade (Necromancy), Screaming Aura (Enchantment), Mesmerising Mask (Illusion), Mind Guide (Divination), Flesh Beacon (Transmutation), Oil Shield (Abjuration), Bone Wall (Conjuration)]
    suspense: 8
  - name: Second Spellbook
    moves: [Expanding Flesh (Transmutation), Hungry Wings (Conjuration), Dazzling Vine (Illusion), Terrible Lore (Divination), Slow Chains (Transmutation), Binding Word (Enchantment), Prismatic Smoke (Evocation), Hungry Terror (Necromancy)]
    suspense: 8
