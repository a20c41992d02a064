name: Undead, Vampire
icon: vampire-dracula
text: |
  A charming neighbor who is only ever seen after dark, and who lives on blood. For one that was once a hero, roll its
  path twice and pick one, which gives its core talent. Then roll 1d8 and count down that path's talents, rolling two
  more on an 8, and turn them into traits and moves. It has one power and one weakness for each fifty years that it
  has been dead.
role: skirmisher
family: Undead
traits: [impossible not to like, stronger than any mortal, speaks]
moves: [Drink, Close its wounds, Smile with all its teeth]
wants: whatever takes its fancy tonight
avoids: reminders of being alive
colors: [Deep Crimson (#7d0f22), Midnight Black (#14141c), Moonlit Ivory (#efeadb)]
sights: guttering candles, a dark spot on a cuff
sounds: a cloak brushing the floor, a murmur
smells: dried roses, blood
tables:
  - name: Why it turns someone
    results:
      - to pay back a betrayal
      - as its notion of mercy
      - to prove that life is empty
      - to keep a forbidden love
      - so that remorse will never end
      - for a hold over their family
  - name: Its path
    times: 2
    results:
      - Bard
      - Paladin
      - Berserker
      - Ranger
      - Cleric
      - Rogue
      - Druid
      - Sorcerer
      - Fighter
      - Warlock
      - Monk
      - Wizard
  - name: A power
    results:
      - bat, mist or wolf form
      - mesmerizing gaze
      - cling to walls
      - preternatural speed
      - lifesense
      - call vermin
  - name: A weakness
    results:
      - holy symbols
      - garlic
      - running water
      - lacking reflection
      - invitation only
      - extreme thirst
