name: Gnarlstaff
editions: ["5.3"]
icon: wizard-staff
tier: mythic
works: pool
dice: 8
touchstones: [tangle, plant, regrow, root]
effect: The plants around you obey, and no undergrowth ever slows you.
text: |
  A wet, mossy root that oozes sap and puts out shoots. It stiffens your joints.

  **To wake it,** ask the wild for help.

  **Colors:** twisted root, bog green, wild amber.
