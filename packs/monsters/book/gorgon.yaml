name: Gorgon
icon: charging-bull
text: |
  A bull in plates of living metal. It breathes out a vapor that makes statues of its enemies, and then it runs them
  down into gravel.
role: brute
family: Monstrosity
traits: [armored like a vault]
moves: [Snort petrifying fumes, Charge, Toss on its horns]
wants: to flatten whatever faces it
avoids: bright, fluttering things
colors: [Metallic Gray (#8d9398), Bronze Highlights (#b27c3a), Gaseous Green (#9cc46a)]
sights: green wisps at the nostrils, a snake's eyes
sounds: plates sliding, a kettle's hiss
smells: a smithy gone cold
tables:
  - name: Its metal
    results:
      - titanium, so it is quick
      - lead, so it is slow and all but unbreakable
      - steel, set with spikes
      - silver, too bright to look at
      - brass, which drones
      - bronze, which sheds spells
