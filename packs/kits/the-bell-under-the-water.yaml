name: The Bell Under the Water
icon: ringing-bell
hooks:
  - A ferryman asks you to sit up with him tonight, and will not say what he expects to hear.
  - Every well in the valley has begun to taste of candle wax.
  - A child hands you a wet wedding invitation. It is dated forty years ago, and it has your name on it.
text: |
  Forty years ago the town of **Highmere** dammed the river, and drowned the hamlet of Low Anstey on the morning of a
  wedding. The town has always said that everyone got out. Now a drought has brought the chapel's spire above the
  water, and its bell rings at dusk. Each time it rings, somebody from Highmere puts on their best clothes and walks
  into the lake. The bride only wants her guests, and she will open the dam to fetch the rest.
pools:
  - name: The Bell Tolls
    dice: 4
    repeats: true
    moves:
      - Someone the party likes walks into the lake.
      - Black water rises through a floor.
      - A character hears their name among the guests.
  - name: Highmere Closes Ranks
    dice: 4
    after: [The Bell Tolls]
    repeats: true
    triggers: [The Dam Gives Way]
    moves:
      - A witness is locked up for their own good.
      - The parish records go on the fire.
      - Every boat on the shore is holed.
  - name: The Dam Gives Way
    dice: 4
    ends: true
    moves:
      - The flood takes the lower town.
      - The lake drains, and the wedding walks up the street.
      - The reeve opens the gates on herself.
pieces:
  - name: Reeve Odile Marsh
    text: She turned the sluice wheel at nineteen, and has run the town well ever since.
    points:
      - Pays for every funeral out of her own purse.
      - Never sits facing the lake.
      - Would confess, if anyone asked her kindly and alone.
  - name: Tam the Ferryman
    text: He was the groom, and he was late.
    points:
      - Rows over the chapel every day, and ships his oars.
      - Wears two rings on a string.
      - Knows the lanes of Low Anstey by the colour of the water.
  - name: The Drowned Chapel
    text: Its belfry is dry, its gallery is waist deep, and its nave is full.
    points:
      - The candles burn under water.
      - The missing sit in the pews, asleep and still breathing.
      - Its door was barred from the outside.
setups:
  - name: The Old Wrong
    rule: Choose 2 things that really happened, and 1 that the town believes and is false.
    picks: 2
    otherPicks: 1
    options:
      - The rider with the warning stopped at an inn.
      - The sluice was shut a day early to save on wages.
      - The bride's father barred the door against the groom.
      - The hamlet was paid to leave, and the priest kept the money.
      - The bell drowned out the warning horn.
      - Tam was bribed to be late.
  - name: The Bride's Peace
    rule: Choose 1 thing that would lay her to rest, and 1 that seems right and enrages her.
    picks: 1
    otherPicks: 1
    options:
      - The wedding is finished, with Tam at the altar.
      - The reeve tells the truth in the market square.
      - The bell is raised and hung in Highmere.
      - The names of the drowned are cut into the dam.
      - Her bones are buried on dry ground.
      - Somebody living dances with her until dawn.
challenges:
  - name: Get the Truth from Highmere
    dice: 6
    traits: [They all tell one story, The dam feeds them all]
    moves: [Offer a drink instead, Blame the ferryman, Send for the reeve]
    fail: { text: The party is shown the road, dice: 4 }
  - name: Turn Back the Sleepwalkers
    dice: 4
    traits: [They feel no pain, Mud to the knee]
    moves: [Drag a helper along, Slip away in the mist, Begin to sing]
    fail: { text: The water closes over them }
  - name: Dive to the Nave
    dice: 6
    traits: [Cold and lightless, Rotten beams]
    moves: [Snag a cloak, Stir up the silt, Show a way out that is none]
    fail: { text: Out of breath, dice: 4 }
foes:
  - name: The Wedding Party
    dice: 4
    tier: tough
    role: protector
    guards: [The Bride]
    moves: [Link arms, Pull into the dance]
  - name: The Bride
    dice: 8
    tier: boss
    role: trickster
    traits: [Water does as she asks, Cannot refuse a courtesy]
    moves: [Ring the bell, Fill a throat with lake, Mistake someone for the groom]
    fail: { text: A character says the vows, dice: 6 }
notes: |
  ### Running it

  Open at dusk on the shore, with a baker in her best dress already knee deep. That is **Turn Back the Sleepwalkers**.

  Roll **The Bell Tolls** at every dusk, and whenever the party dawdles. Once it has run out, the town is frightened:
  roll **Highmere Closes Ranks** whenever the party asks about the past in public.

  ### Ending it

  The party can beat the bride, or give her peace. If they try what you chose for her peace, treat it as a way to roll
  against her pool, and let the wedding party stand aside. Either way, the sleepers wake under water, and someone has to
  get them out. If the dam gives way first, ask each player whom their character saves.
twists:
  - The bride rings to warn the town, because the dam is cracking by itself.
  - Tam rings the bell, and the dead want him to stop.
  - Low Anstey is alive and well down there, and Highmere is the town of ghosts.
