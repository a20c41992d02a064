name: Other Bond Natures
icon: linked-rings
text: |
  More natures for a [bond](table:bonds), for when none of the usual six fits.
results:
  - ambivalence
  - annoyance
  - apprehension
  - awe
  - cynicism
  - devotion
  - envy
  - fascination
  - fear
  - indifference
  - kinship
  - loyalty
  - obligation
  - obsession
  - pity
  - resentment
  - reverence
  - scorn
  - solidarity
  - spite
  - trust
