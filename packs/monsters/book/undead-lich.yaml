name: Undead, Lich
icon: crowned-skull
text: |
  A wizard who gave up dying in order to finish one great work, and directs an army of the dead from a guarded vault.
  It knows eight spells, and has one extra suspense for each: [its sanctum](encounter:lich-sanctum) has two spellbooks
  ready.
role: tactician
family: Undead
traits: [knows eight wizard spells, has planned for this, speaks]
moves: [Work a spell, Raise the fallen, Sip at your soul]
wants: the last piece of power that its plan needs
avoids: anyone near the vessel of its soul
colors: [Ancient Purple (#553a6e), Rotten Green (#66733a), Bone White (#e8e1cd)]
sights: rotted finery, pinpoints of light in the sockets
sounds: a dry recital with long gaps
smells: tomb dust, stale incense
tables:
  - name: Its great work
    results:
      - a leash on every soul in the land
      - the royal line, drained to the last heir
      - the waking of the Bonegrinder
      - the final verse of the world
      - a capital city for the dead
      - a labyrinth of dead forests
