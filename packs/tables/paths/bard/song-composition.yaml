name: Song Composition
icon: musical-notes
text: |
  Names a song as *style tune of impact*, such as a *fiery anthem of hope*. The style is your mood as you play, the
  tune is the form that listeners know, and the impact is what it stirs in them.
tables:
  - key: style
    name: Style
    results: [chaotic, dire, fiery, gentle, haunting, playful, nostalgic, rousing, vicious, whimsical]
  - key: tune
    name: Tune
    results: [anthem, aria, ballad, chant, ditty, hymn, ode, requiem, rhapsody, serenade]
  - key: impact
    name: Impact
    results: [affection, awe, calm, despair, fear, fury, hope, joy, mockery, wonder]
