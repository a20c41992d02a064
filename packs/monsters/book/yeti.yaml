name: Yeti
icon: sasquatch
text: |
  A shaggy white giant of the high passes. It turns back every traveler, as though someone had posted it there.
role: brute
family: Monstrosity
traits: [cold pours off it, vanishes against snow, speaks in roars and signs]
moves: [Breathe frost, Howl, Throw a spear of ice]
wants: to keep its watch alone
avoids: the uncovering of what lies below
colors: [Frostbite Gray (#aab4bc), Glacial White (#f0f7fa), Icy Blue (#a5d8ef)]
sights: a drift that stands up, pale eyes
sounds: snow squeaking under a great weight
smells: clean snow, a trace of animal
tables:
  - name: What is under the ice
    results:
      - a city, stopped in the middle of a day
      - a host of lost souls
      - a gate to endless winter
      - a sword that must not be drawn
      - a phoenix, dying over and over
      - a balor in fetters
