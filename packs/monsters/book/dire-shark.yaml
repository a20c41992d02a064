name: Dire Shark
icon: shark-jaws
text: |
  Longer than most ships, and quieter. It cruises the open sea in search of something big enough to be worth biting.
role: predator
family: Dire Animal
traits: [unseen until it rises, cannot be frightened]
moves: [Strike from below, Thrash in a frenzy, Take a piece out of it]
wants: prey that has had time to be afraid
avoids: hulls in its water
colors: [Ocean Gray (#66798a), Bone White (#e8e1cd), Deep Blue (#14305e)]
sights: a fin like a sail, a spreading red stain
sounds: a knock on the keel, then nothing
smells: cold brine from far down
tables:
  - name: What it has sunk
    results:
      - the king's own ship, regalia and all
      - a warship heavy with loot
      - a ferry that is still going down
      - a diving boat, whose crew found a cave
      - a phantom vessel
      - a raider, now grown into its back
