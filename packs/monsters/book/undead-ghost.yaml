name: Undead, Ghost
icon: floating-ghost
text: |
  Someone who died and did not leave. It goes through the same few moments in the same few rooms, and its grief is
  terrible to stand in.
role: blaster
family: Undead
traits: [has no substance, tied to one place, speaks]
moves: [Make you live its memory, Keen, Draw off your spirit]
wants: to finish something that it has forgotten
avoids: being looked through
colors: [Spirit Silver (#c8ced6), Pale Mist (#e2e8ea), Misty Blue (#a6bfd4)]
sights: a figure that comes and goes, feet above the floor
sounds: weeping in the next room
smells: pressed flowers, the house you grew up in
tables:
  - name: Its unfinished business
    times: 3
    results:
      - [heirloom, confession, vendetta]
      - [estate, vow, guilt]
      - [portrait, denial, betrayal]
      - [key, hidden, murder]
      - [diary, whisper, burden]
      - [relic, promise, obsession]
