name: Phoenix
icon: fire-dash
text: |
  The firebird appears when something must end so that something else can start. The sparks from its tail burn the
  land clean.
role: blaster
family: Celestial
traits: [hot as a kiln, rises from its ashes, speaks]
moves: [Flare, Strew embers, Rain fire]
wants: to come only in the hour of greatest need
avoids: dying again, which hurts every time
colors: [Inferno Gold (#f0b21a), Flaming Orange (#f26a14), Ash Gray (#a5a29d)]
sights: a second sunrise, sparks in a long arc
sounds: a bonfire, a dove's murmur
smells: cinnamon smoke, warm ash
tables:
  - name: What each part of it can do
    times: 2
    results:
      - immunity to fire
      - flaming touch
      - cure any disease
      - slip between realities
      - massive, fiery wings
      - fiery rebuke aura
      - resurrection
      - cinder trail
      - telepathy
      - flame divination
      - summon firelings
      - blazing speed
