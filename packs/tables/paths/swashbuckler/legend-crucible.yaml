name: Legend Crucible
icon: domino-mask
editions: ["5.3"]
text: |
  Join two words for the title that people have given you, such as *the Crimson Fox*.
tables:
  - key: first-word
    name: First Word
    results:
      - smiling
      - red
      - infallible
      - dashing
      - fantastic
      - wondrous
      - gallant
      - artful
      - sly
      - silver
      - azure
      - gilded
      - steel
      - crimson
      - gray
      - silent
      - midnight
      - masked
  - key: second-word
    name: Second Word
    results:
      - phantom
      - marvel
      - one
      - justice
      - enigma
      - mirage
      - robin
      - hawk
      - butterfly
      - fox
      - phoenix
      - viper
      - baron
      - wanderer
      - knight
      - rake
      - thief
      - avenger
