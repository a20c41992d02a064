name: Weapon Styles
icon: crossed-swords
text: |
  Give your weapon two of these descriptors, or one each if you carry a pair. A descriptor that suits the moment can
  improve your vantage.
results:
  - precise
  - quick
  - bashing
  - quiet
  - sweeping
  - piercing
  - vicious
  - entangling
  - sapping
  - disarming
  - heavy
  - balanced
  - dazing
  - nimble
  - concealable
  - ornate
  - brutal
  - long
