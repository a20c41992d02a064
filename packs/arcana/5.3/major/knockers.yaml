name: Knockers
editions: ["5.3"]
icon: steeltoe-boots
tier: major
works: vantage
stat: brawn
touchstones: [open, conspicuous, reveal]
effect: They open any door, lock or safeguard, and not quietly.
text: |
  Steel boots that clank at every step. You feel a need to polish them.

  **To wake it,** kick what you want opened.

  **Colors:** heavy metal, leather straps, polished steel.
