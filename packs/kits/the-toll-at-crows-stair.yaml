name: The Toll at Crow's Stair
icon: mountain-road
hooks:
  - A mule comes down from the pass with its load untouched and no driver.
  - A merchant who crossed last week greets her own husband as a stranger.
  - The fever medicine has to be over the mountain before the snow, and no carter will take it.
text: |
  **Crow's Stair** is the only pass for sixty miles, and the monks of its hospice have always let travellers through for
  a story told at supper. Since the old abbot died, whoever tells a story there loses it. Something in the rookery has
  learned to eat memories, and it has begun on the monks. Thirty travellers are stuck in the guest hall, forgetting
  where they were going, and the first storm of winter is a day away.
pools:
  - name: Supper Is Called
    dice: 4
    repeats: true
    triggers: [The Rookery Hatches]
    moves:
      - An ally forgets the party.
      - A crow repeats a character's secret, in their voice.
      - A monk forgets a task that keeps everyone alive.
  - name: The Storm Climbs
    dice: 6
    moves:
      - The road down is buried.
      - The rope bridge ices over with someone on it.
      - The roof of the guest hall falls in.
  - name: The Stores Run Out
    dice: 4
    after: [The Storm Climbs]
    moves:
      - The carters seize the kitchen.
      - The library is burned for warmth.
      - A family sets off into the snow.
  - name: The Rookery Hatches
    dice: 4
    ends: true
    moves:
      - A thousand talking crows scatter to the lowlands.
      - The flock walks out of the gate as one man, with everyone's past.
      - All in the hospice wake with one another's lives.
pieces:
  - name: Sister Perrin
    text: The cellarer is under a vow of silence, and so is the only monk who is still whole.
    points:
      - Chalks each brother's name on his sleeve.
      - Will break her vow once, and only once.
      - Has the key to the tower, and is afraid of heights.
  - name: Dunstan Vole
    text: A cheerful pedlar who came here on purpose, to be rid of something that he did.
    points:
      - Does not know why his pack holds a bloody livery.
      - Wants the crows left alone.
      - Is being followed by someone who remembers.
  - name: The Rookery
    text: A bell tower with no bell, lined with nests of torn manuscript.
    points:
      - Each egg is warm, and murmurs one memory.
      - Whoever breaks an egg gets what was in it.
      - The old abbot's chair is at the top, and is not empty.
setups:
  - name: The Hunger
    rule: Choose 2 things that made the Abbot of Crows, and 1 that the monks wrongly blame.
    picks: 2
    otherPicks: 1
    options:
      - The abbot was losing his memory, and prayed for more.
      - His body was left for the birds, as the rule demands.
      - A guest paid the toll with a stolen story.
      - The bell that kept it asleep was sold.
      - He died halfway through a tale.
      - A novice taught the crows to speak.
  - name: Its Appetite
    rule: Choose 2 kinds of story that it cannot resist, and 1 that chokes it.
    picks: 2
    otherPicks: 1
    options: [First loves, Ways home, Old shames, Lullabies, Outright lies, Tales with no ending]
challenges:
  - name: Get Through Supper
    dice: 4
    traits: [Custom demands a story, Crows in the rafters]
    moves: [Ask what happened next, Catch out a lie, Call on a child instead]
    fail: { text: A cherished memory is eaten }
  - name: Calm the Guest Hall
    dice: 6
    traits: [Nobody is sure who they came with, Cold and hungry]
    moves: [Accuse a stranger, Fight over a wagon, Forget what was agreed]
    fail: { text: They turn on the monks, dice: 4 }
  - name: Climb the Rookery
    dice: 6
    traits: [Iced and broken stairs, Eggs underfoot]
    moves: [Call out in a loved voice, Drop a step away, Flood someone with a stranger's grief]
    fail: { text: The climbers forget why they came, dice: 4 }
foes:
  - name: The Flock
    dice: 6
    tier: mook
    role: swarmer
    guards: [The Abbot of Crows]
    moves: [Blot out the light, Snatch a word from a mouth]
  - name: The Abbot of Crows
    dice: 8
    tier: boss
    role: tactician
    traits: [Knows all that it has eaten, Must hear a story to its end]
    moves: [Fight with a stolen skill, Offer a memory back, Burst into birds]
    fail: { text: It takes a character's name, dice: 6 }
notes: |
  ### Running it

  Open at the gate, where the porter welcomes the party three times over. Supper is within the hour: that is **Get
  Through Supper**. Ask each player for a real story from their character's past, and write it down.

  Roll **Supper Is Called** at every meal, and whenever somebody talks about their past under this roof. Roll **The Storm
  Climbs** after each scene. A character who loses a memory takes it as a condition, until they find its egg.

  ### Ending it

  A story that the abbot cannot resist draws the flock away, and the kind that chokes it sets up the next roll. When it
  falls, there are four hundred eggs and no labels. Ask each player which memory their character takes home, and
  whether it is their own.
twists:
  - The crows take only what hurts, and half of the guests will fight to keep them.
  - The party has already been here for a month.
  - The abbot is saving the memories from something worse, which comes with the storm.
