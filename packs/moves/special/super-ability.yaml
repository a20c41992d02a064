name: Super Ability
icon: mighty-force
group: special
text: |
  Choose one extraordinary gift when you take this move. Roll its stat whenever you call on it.
rules:
  ways:
    superstrength: { label: Superstrength, stat: power }
    ubersenses: { label: Ubersenses, stat: alertness }
    hyperspeed: { label: Hyperspeed, stat: alertness }
    ultratempting: { label: Ultratempting, stat: charm }
    omniscient: { label: Omniscient, stat: cunning }
    gigamagic: { label: Gigamagic, stat: spirit }
  success: { text: It goes perfectly., do: [{ forward: 1 }] }
  tie: { text: "It does the job, and the GM says what else gets damaged." }
  failure: { text: The gift turns on you., fate: true }
