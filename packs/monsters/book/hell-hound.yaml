name: Hell Hound
icon: hound
text: |
  A black dog with a furnace inside it. Packs are loosed to fetch the damned, and they do not lose a scent.
role: predator
family: Fiend
traits: [runs with a pack, leaves burning prints, understands speech]
moves: [Belch flame, Bay for the pack, Growl a last warning]
wants: the guilty brought to account
avoids: rain, which scalds it
colors: [Ember Red (#b8321a), Coal Black (#1c1b1b), Charcoal Gray (#444446)]
sights: two coals in the dark, a scorched place where it slept
sounds: nails on flagstones, a growl like a fire drawing
smells: brimstone, burnt meat
tables:
  - name: Its quarry
    results:
      - someone who broke an oath
      - a soul that slipped out of hell
      - a betrayer of family
      - a killer of the harmless
      - a fugitive from the gallows
      - the wrong person
