name: Manticore
icon: scorpion-tail
text: |
  A great cat with a spiteful tongue and a tail full of darts. It startles its prey into running, because a back is an
  easy mark.
role: marksman
family: Monstrosity
traits: [bristles with quills, takes no chances, speaks coarsely]
moves: [Say something cruel, Loose a flight of spikes, Roar to start a stampede]
wants: prey that turns and runs
avoids: a runner getting out of range
colors: [Burnt Brown (#6b3d1f), Desert Ochre (#c8923f), Dusty Dawn (#d6a891)]
sights: quills stuck in a trunk, a long smear of blood
sounds: darts thudding home
smells: dusty pelt, tomcat
tables:
  - name: Its partner
    results:
      - a wyvern, which finishes the wounded
      - a hill giant, on whom it sleeps
      - a basilisk, posted on the escape route
      - a minotaur, its landlord
      - a chimera, for now
      - an underscourge, keeping pace below
