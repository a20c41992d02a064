name: Siphon Whip
editions: ["5.3"]
icon: whip
tier: major
works: own
touchstones: [bind, drain, lifeforce]
effect: Once a session, coil it round a foe to heal your own bloodied.
text: |
  Red veins beat along its length, and it stirs like a snake when it is hungry.

  **To wake it,** wind it round a living enemy.

  **Colors:** blood red, black leather, rose energy.
rules:
  trackers:
    use: { label: Use, kind: points, max: 1, reset: session }
  offers:
    siphon:
      label: Drain a foe
      when: use
      cost: { spend: use }
      do: [{ clear: [bloodied] }]
