name: The Last Lamp
includes:
  - challenge:the-mired-wagon
  - challenge:reeve-pellow
  - encounter:the-seventh-lamp
  - faction:the-causeway-company
  - faction:the-wet-parish
  - kit:the-toll-at-crows-stair
  - map:the-sallow-fens
party:
  name: The Night Watch of Sallow
  icon: old-lantern
  theme: Small kindnesses and old debts, with a chill at the edges.
  setting: Sallow, an eel town in the fens. One causeway joins it to the world, and seven lamps light the way.
  concepts: { first: Wardens, second: Outsiders, not: Conquerors }
  arc: Bring Sallow through the winter
characters:
  - name: Maren Ashdown
    icon: barbute
    path: fighter
    talents:
      weapon-mastery: { style: [Two-handed] }
      bulwark: {}
    backgrounds: [warrior, commoner]
    stats: { brawn: 3, agility: 2, wits: 1, presence: 2 }
    features: a dented helm, a slow smile, counts heads without meaning to
    weapon: { name: Boar spear, first: long, second: piercing }
    traits: { first: brave, second: protective, not: quiet }
    desires: { first: honor, second: belonging, not: wealth }
    arcs: [Settle my brother's debt to the Company]
    bonds: { Pike: growing doubts, Sister Odile: deep respect, Thistlewick: lowkey affection }
  - name: Pike
    icon: hooded-figure
    path: rogue
    talents:
      expertise: { skills: ["{preview: Lying}{5.3: Deception}", Sleight of hand, Stealth] }
      weasel: {}
    backgrounds: [ragamuffin, scoundrel]
    stats: { brawn: 1, agility: 3, wits: 2, presence: 2 }
    features: a borrowed coat, a chipped tooth, never still
    weapon: { name: Two eel knives, first: quick, second: concealable }
    traits: { first: curious, second: rash, not: honest }
    desires: { first: thrills, second: wealth, not: power }
    arcs: [Keep it secret that I carried the oil]
    bonds: { Maren Ashdown: playful rivalry, Sister Odile: complex affection, Thistlewick: growing camaraderie }
  - name: Sister Odile
    icon: nun-face
    path: cleric
    talents:
      channel-divinity:
        god: ["Ansa, Who Waits Up"]
        tenets: ["{5.3: Leave a light for the late}", "{5.3: Turn nobody from the door}", "{5.3: Sit with the dying}"]
        major: [Warding]
        minorA: [Healing]
        minorB: [Blessing]
      healer: {}
    backgrounds: [clergy, healer]
    stats: { brawn: 2, agility: 1, wits: 2, presence: 3 }
    features: grey braids, a carrying voice, a smell of smoke
    weapon: { name: Iron lantern, first: heavy, second: dazing }
    traits: { first: caring, second: stubborn, not: gentle }
    desires: { first: justice, second: harmony, not: renown }
    arcs: [Find out why the lamps are failing]
    bonds: { Maren Ashdown: deep camaraderie, Pike: tense affection, Thistlewick: playful doubts }
  - name: Thistlewick
    icon: wizard-face
    path: wizard
    talents:
      spellcraft:
        theorems: [Flaming Beacon (evocation), Freezing Step (transmutation), Memory Echo (divination), Grasping Mist (conjuration)]
      component-pouch: {}
    backgrounds: [sage, eccentric]
    stats: { brawn: 1, agility: 2, wits: 3, presence: 2 }
    features: singed eyebrows, eleven pockets, mutters sums
    weapon: { name: Surveyor's staff, first: balanced, second: ornate }
    traits: { first: persistent, second: confident, not: brave }
    desires: { first: knowledge, second: renown, not: love }
    arcs: [Prove that there is a village under the fen]
    bonds: { Maren Ashdown: growing respect, Pike: lowkey curiosity, Sister Odile: playful rivalry }
pages:
  - name: Before You Start
    text: |
      A first evening for a GM and two to four players, about three hours long. Nobody needs to know the rules: each
      scene brings in a few. Read this page now, and each of the others when you reach it. Say the quoted parts aloud.

      ## What is going on

      Sixty years ago the Causeway Company dammed a river to build its road, and drowned the village of Old Sallow.
      The villagers have been reasonable about it. They asked only for seven lamps along the road, so that they would
      not have to lie in the dark.

      This autumn the Company's reeve began selling the lamp oil and topping up the casks with water. Six lamps have
      failed. Tonight the whole parish is walking along the bottom of the fen to fetch the seventh and take it home.
      It is also the night when Sallow's winter grain comes over the causeway, steering by that one light.

      ## Setting the table

      1. Press **Menu** on the bar at the top, then **Party**. Beside each character, choose who plays them. Any that are left over
         stay at home.
      2. Have each player press their character's name on the bar, to open their sheet. From
         it, they read out their features and one bond. Their story arcs may stay secret from the other
         characters, but not from the players.
      3. Press **Start a session** on the bar, and confirm it.

      You never roll against the players. Say what threatens, ask "What do you do?", and let the cards in the chat log
      do the counting. Any card that changes something has an **Undo** (↺). Point at a button that is only a picture to
      see its name. The rules fit on
      [one page](journal:rules-play#at-a-glance).
  - name: 1. The Wagon
    text: |
      *Teaches action rolls, thorns, helping and pools. About 30 minutes.*

      > Dusk, and sleet. You are walking the causeway because somebody has to, and the first lamp is out again. Under
      > it a wagon has missed the road. It hangs by its back wheels over black water, the ox is bellowing, and on top
      > of the load a girl of about ten is sitting very still.

      **The first roll.** Ask who goes for the girl, and how. It takes Agility for
      @Roll[agility]{climbing out to her}, Brawn for @Roll[brawn]{holding the wagon steady} and Presence for
      @Roll[presence]{talking her into a jump}. Press the one that fits, and then **Ask** beside that character. Anyone
      who helps presses **Assist** in the chat log, and then that character's player presses **Roll**.

      The highest die decides. A 6 is **perfect**, and she is safe. A 4 or 5 is **messy**: she is safe, and something
      else goes wrong. Less is **grim**: she is in the water, and somebody had better go in after her. After a messy or
      a grim, the card offers you an *impact move*. For now, choose **Complicate Things** and say what gets worse: the
      ox panics, or a wheel cracks.{5.3:  Before you answer, another player may press **Protect** to share the trouble.}

      **The first pool.** Saving the wagon takes more than one roll. Open [](challenge:the-mired-wagon) and press
      **Call for a roll**. Set **Difficulty** to 1 until somebody makes a light. That adds a *thorn*, which makes the
      outcome one step worse on a 7 or 8. After a messy or better, press **Roll The Mired Wagon** on the card. Every
      1 to 3 drops out of the pool, and at 0d the wagon is back on the road. If they roll three grims first, the load
      goes under.

      **What they learn.** The girl is Wren, the carter's daughter, sent ahead with the lightest load. Thirty more wagons
      will start across at midnight. The lamp's tank is full, and what is in it is water. And the wagon did not slip:
      there are wet handprints on the spokes, where somebody has been holding it *up*.

      When they make for the tollhouse, where the oil is kept, press **New scene** on the bar.
  - name: 2. The Tollhouse
    text: |
      *Teaches challenges, suspense, spark and {preview: story}{5.3: thread}. About 45 minutes.*

      > The tollhouse is the warmest room in the fens. There are nine lamps in it, all burning beautifully. Reeve Pellow
      > is at supper, with the key of the oil store round her neck. "The watch!" she says. "How diligent. Do drip on
      > the mat."

      Open the **GM screen**, and put the wagon away with its ✕. Under **Prepared**, press **Build Up** beside
      [](challenge:reeve-pellow). Ask each player for one thing that they notice in the room. They each gain
      a **spark**, which buys an extra die on any roll.{5.3:  You gain a suspense.}

      One honest cask is left, and they need it. They can shame her, frighten her, find the second ledger or lift the key
      while she carves. All of it wears down the same pool, so give everyone a go. Call for each roll with the megaphone
      beside her name, and tick one of her traits when it is in the way.

      She is a *challenge*, so she has 2 **suspense** of her own. Spend one whenever the players are comfortable, by
      pressing one of her moves. When a roll earns you an impact move and nothing comes to mind, **Take suspense** and
      keep it for the last scene. When they push her too far, roll the 4d under her ✗ instead. At 0d she has had enough.

      Tell the players about two buttons on their sheets:

      - **Add a detail** spends a {preview: story}{5.3: thread} to make something true. *The cook is my aunt. That window never did latch.*
      - **Tangle** earns a spark for making trouble in character. Pellow holds the note on Maren's brother, and it was
        Pike who rowed the stolen casks away. She will mention both.

      **If her own pool empties first**, they have the cask, and the truth. She never believed the old story,
      but she has been sleeping upstairs since the wet footprints started. **If she has them thrown out**, they have only
      the oil in their own lantern: relighting the seventh lamp will have a difficulty of 1. Wren's grandmother can tell
      them the old story.
  - name: 3. The Dark Miles
    text: |
      *Teaches montages, defense rolls, marks and rest. About 20 minutes.*

      > Four miles, five dead lamps. The sleet stops and the water goes flat. Far ahead is one yellow spark. And on both
      > sides of the road, a yard under the surface, something is keeping pace with you: hats, mostly. Sunday hats.

      Press **New scene**. Then press **Call for a roll**, change **Roll** to **Montage**, and **Ask everyone**. Each
      rolls 2d, and the best outcome stands for all. Leave the impact moves on the card: the list below has yours.
      Ask whoever rolled best how they keep the others going, and whoever rolled worst whose face they see under a hat.

      - **Perfect:** they get well ahead, and can shelter for an hour in an eel-catcher's hut. Press **Rest**
        in the bar's **Menu**, which clears marks and harm.
      - **Messy:** they arrive in time, but the road gives way at the fifth lamp. Call for an
        @Roll[agility defense]{Agility defense} from whoever leads. If that is a grim, mark their Agility from its
        card. A mark puts a thorn on the next roll of that stat, and then clears.
      - **Grim:** the same for everyone, and the first wagons are already in sight when they get there.

      On the way, ask what they mean to do with the oil: keep the last lamp for the living, or give it to the dead? If two
      characters dig in, either can press **Quarrel** on their sheet, and the dice will settle it.
  - name: 4. The Seventh Lamp
    text: |
      *Teaches battlegrounds and harm. About an hour.*

      > The last lamp stands on an iron post where the causeway bends. Miss the bend, and you drive straight into the
      > deep. The people of Old Sallow are climbing out of the water in no hurry at all, helping each other up. The
      > tallest wears a sexton's coat, and he has brought a ladder. Behind you, a long way off, you hear wheels.

      Press **New scene**. On the **GM screen**, put the reeve away and press **Build Up** beside
      [](encounter:the-seventh-lamp). This is a *battleground*: a place with several dangers at once.

      There are no turns. Show one danger, ask one player what they do, and follow the result to the next. The screen
      marks who has acted least.

      - **The Sexton** is the heart of it. Blows wear down his pool, and so does a good argument or a better light. Roll
        the 4d under his ✗ whenever he is left alone with the ladder.
      - **The parishioners** are only in the way, but there are a great many of them.
      - **The wagons** are a timer. Roll it as an impact move, and whenever the players stop to talk things over. At 0d
        the first one reaches the bend, and there had better be a light on it. Then it refills, for the next.
      - **The hands from the water** have two suspense. Spend one to catch an ankle.

      Now is the time for **Damage and other moves** on the card. Cold hands leave a character **Bloodied**, and a voice
      they know leaves them **Rattled**. The card walks them through it, and offers any talent that can help. When you
      spend suspense on a blow that no roll prompted, they get a defense roll first.

      The drowned are not cruel, and the Sexton can speak if anyone thinks to ask. "Seven lamps," he says. "It was not
      much." With a promise that he can believe, he will hold the ladder himself.

      **If he takes the lamp**, the story goes on. Somebody must stand at the bend with whatever will burn, among the
      dead, while thirty wagons go by. Make that one last roll, with everyone assisting.
  - name: 5. Morning
    text: |
      *Teaches treasure, bonds, experience and factions. About 20 minutes.*

      > The sun comes up the color of weak tea. Count the wagons. Somebody has left something on the bottom rung of the
      > ladder, wrapped in weed and tied with a neat bow.

      1. On the **Party** sheet, press **Forge arcana** to find out what the parish left. Then press **Find treasure**
         for the carters' thanks, which are a minor treasure.
      2. If they want to spend it at the Eel and Lantern, press **Carouse**.
      3. Ask whether anyone sees a companion differently now. On a sheet, **Change** beside a bond
         gives that companion a spark, and **Resolve** beside a finished arc earns one.
      4. Press **End the session** in the bar's **Menu**. Everyone gains 1 XP, and a second session will bring level 2.

      That also rolls the goals of two factions, for your eyes only. [](faction:the-causeway-company) wants the whole
      business buried, and [](faction:the-wet-parish) has remembered how much else it is owed. Whichever goal is nearest
      to 0d is your next adventure.

      To see what lies past the causeway, press **Map** in the bar's **Menu**, and then **Expand the Map**. Everyone gets three tokens
      to draw with. [](kit:the-toll-at-crows-stair) waits at the pass, two days beyond Carters' Rest.

      The players can keep these characters, or press **Build a character** over the list of actors, now that they know
      what the numbers do.
