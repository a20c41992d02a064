name: Starlight Flask
editions: ["5.3"]
icon: bottled-bolt
tier: minor
works: once
touchstones: [light, curious, summon]
effect: Once a session, it lets out a swarm of sparks that light up everything nearby.
text: |
  The mist inside is full of tiny stars, and one is always trying to catch your eye.

  **To wake it,** shake it and pull the cork.

  **Colors:** cosmic indigo, silver glint, shining light.
