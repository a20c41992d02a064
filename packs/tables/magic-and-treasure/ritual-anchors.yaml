name: Ritual Anchors
icon: pentacle
text: |
  Ideas for the anchors that a ritual needs. Tangibles are things and places, and intangibles are deeds, moments and
  feelings.
tables:
  - key: tangibles
    name: Tangibles
    results:
      - dangerous relic
      - circle of casters
      - leyline
      - home cooked meal
      - new moon
      - planar essence
      - exotic ingredients
      - spilled blood
      - planet's alignment
      - unbroken circle
      - holy grounds
      - light rain
      - lost key
      - gold and jewels
      - mountaintop
      - predator's tooth
      - piece of art
      - murder weapon
  - key: intangibles
    name: Intangibles
    results:
      - ancient knowledge
      - deep chanting
      - unexpected betrayal
      - first light
      - sacred dance
      - fond memory
      - a true name
      - waking dream
      - child's laughter
      - divine guidance
      - true love
      - binding vow
      - shared secret
      - utter silence
      - fun melody
      - a place like home
      - festive holiday
      - indulged vice
