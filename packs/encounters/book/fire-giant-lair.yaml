name: "Fire Giant: Douse the Flames of War"
icon: volcano
text: |
  Inside the volcano, the [fire giant](monster:giant-fire) has finished arming for war, and its infernal allies are on
  their way.
features: [pits of lava, fumes that choke]
parts:
  - name: Head & Magic
    dice: 8
    moves: [Bring down a tunnel, Invite you to join it, Call on its devils]
  - name: Body & Prowess
    dice: 8
    traits: [plate a hand thick, a spear of fire]
    moves: [Sweep with the spear, Stamp, Pick someone up and throw them]
  - name: Spew Magma
    dice: 6
    section: threat
  - name: Firelings
    dice: 6
    section: enemy
    tier: mook
    role: blaster
  - name: Hellhounds
    count: 3
    section: enemy
    tier: tough
    role: brute
  - name: Fire Elemental
    dice: 4
    section: enemy
    tier: elite
    role: blaster
