name: Trap Sense
icon: tripwire
editions: ["5.3"]
path: rogue
legacy: true
text: |
  You [always](journal:rules-characters#reading-a-talent) spot a trap that is near you. **Take spark** whenever you
  get past one or disarm it.
rules:
  offers:
    foil:
      label: I got past a trap or disarmed it
      when: use
      do: [{ gain: spark }]
