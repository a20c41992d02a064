name: Seasoned Hunter
icon: hunting-horn
editions: ["5.3"]
path: ranger
text: |
  **Push yourself** to shout a warning, and name an attack on your party. That baits the GM into spending
  **suspense** on it. Everyone involved gets +1d to defend against it, and on the actions that follow up.
rules:
  trackers:
    warned: { label: Warning given, kind: points, max: 1, reset: scene, startsEmpty: true }
  offers:
    warn:
      label: "Shout “Look out!”"
      when: use
      cost: { push: always }
      do: [{ gain: warned }, { say: [The GM spends suspense on the attack that I name] }]
    ready:
      label: Defending or following up after the warning
      when: before
      whose: any
      if: { roll: [action, defense], while: warned }
      do: [{ dice: 1 }]
