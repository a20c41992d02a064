name: 1. Playing the Game
pages:
  - name: At a Glance
    text: |
      Grimwild plays like a fantasy television series with an ensemble cast. There are no turns or rounds. Players say
      what their characters do, the dice say how it goes, and the GM answers with the world.

      1. Say what you want and how you go after it.
      2. If nothing is at [risk](journal:rules-play#action-rolls), you succeed. Describe it.
      3. Otherwise the GM names a stat. Roll that many six-sided dice (written **2d**), with an eight-sided
         [thorn](journal:rules-play#thorns) (written **1t**) for each serious difficulty.
      4. Read your highest die, then lower the outcome one step for each thorn that shows 7 or 8.

      | Dice | Outcome | What happens |
      |---|---|---|
      | Two or more 6s | **Critical** | You succeed with a bonus, and thorns do nothing |
      | 6 | **Perfect** | You succeed cleanly |
      | 4 or 5 | **Messy** | You succeed, and trouble comes too |
      | 1 to 3 | **Grim** | You fail, and trouble comes |
      | Cut below grim | **Disaster** | You fail in the worst way, and take spark |

      This reference restates *Grimwild: Community Edition*{5.3: , Preview 5.3}. Where the book is silent or unclear, it gives the ruling
      that this system follows, and your table may overrule it. The other parts are [](journal:rules-characters),
      [](journal:rules-magic) and [](journal:rules-gm).
  - name: Playing Well
    level: 2
    text: |
      - **Show it.** Say what the camera sees, before the roll and after, and narrate your failures too.
      - **Play fair.** Do what your character would, and let the GM choose the rule. Don't angle for better dice.
      - **Keep secrets from characters only.** Players who know what is going on can steer towards the drama.
      - **Share the screen.** Step up in a lull, invite others into your scenes, and never take someone's moment.
      - **Go with your first idea.** The aim is a good story, and a bad choice often makes one.
      - **Leave gaps.** Find out who your character is in play, and let events change them.

      Three or four players and about three hours suit the game best. Agree beforehand on tone, on how deadly it
      is, and on any themes to leave out. The TTRPG Safety Toolkit, at bit.ly/ttrpgsafetytoolkit, helps with that.

      Break a longer sitting in two with [downtime](journal:rules-play#recovery), which refills all that a new session
      would.{5.3:  The GM may also just refill talents midway, which heals nobody.}
  - name: Action Rolls
    text: |
      Roll only when there is **risk**: a threat, a ticking clock, or anything else that makes every outcome matter.
      Picking a lock is no roll. Picking it as the patrol rounds the corner is.

      Your characters are capable people, so a bad roll need not mean that they bungled. A messy, grim or disaster
      lets the GM make an [impact move](journal:rules-gm#impact-moves). A messy is still a whole success.

      A roll of a stat always has at least 1d. If a grim would stall the story, the GM may {preview: **fail forward**}{5.3: use **forward momentum**}: you get
      your way, and it makes matters worse. If a roll proves to have been pointless, you still learn something or
      gain a setup.

      ## Criticals

      Two or more 6s are a critical, which no thorn can cut. Choose a bonus, or take spark if none appeals:

      - **Greater effect.** It hits harder. A task pool loses 1d before it is rolled.
      - **Secondary effect.** You also achieve something related, as if with a perfect.
      - **Setup.** A later roll gains [+1d](journal:rules-play#working-together).

      Whatever happens "on a perfect" also happens on a critical, and whatever happens "on a grim" also happens on a
      disaster.
  - name: Thorns
    level: 2
    text: |
      The GM adds a thorn for each thing that makes the task much harder, from a gale to a guilty conscience. Most
      rolls have none, one or two, though there is no limit. [Damage](journal:rules-play#damage) adds more.

      Each 7 or 8 is a **cut**, which moves the outcome one step down: perfect, messy, grim, disaster. Nothing is worse
      than a disaster. On one, the GM may bring on the worst that could happen, and you take 1 spark.
  - name: Spark
    level: 2
    text: |
      Spend spark before a roll for +1d each. You can hold **2**, and you keep it between sessions. Any more is lost.
      It helps any roll that has an outcome, but not a pool that is rolled only to lose dice.

      You take spark when:

      - you roll a disaster, or pass up a critical's bonus
      - you bring in a [tangle](journal:rules-play#shaping-the-story) or resolve a story arc
      - you take part in a [quarrel](journal:rules-play#quarrels)
      - another character changes their bond with you
      - you share your best moment as a session opens
      - the GM uses Build Up, the party carouses, or a talent says so
  - name: Vantage
    text: |
      Vantage is what your character could plausibly know, carry and do right now. It comes from your sheet, from
      what your sheet implies, and from the scene. Speak up when part of yours matters. The GM then places the action:

      | Vantage | Means | Roll |
      |---|---|---|
      | **Certain** | Plainly within you | None: it works |
      | **Reasonable** | Fits you, but could go wrong | Usually 0t or 1t |
      | **Doubtful** | A stretch | More thorns, or higher stakes |
      | **Impossible** | Beyond you | None: try something else |

      Nobody tracks ordinary gear. You have the **tools of the trade** that go with your vantage.

      ## Potency

      A talent or other source can make a feat **potent**: the work of a whole team, a little past mortal limits, or
      plain uncanny. Potency moves the action at least one step towards certain, so the impossible may become a roll.
      The GM still sets the thorns. At its simplest, a potent action is an ordinary one with a critical's bonus, such
      as dropping 1d from a task pool first.
  - name: Working Together
    text: |
      **Assist.** Say how you help **before the leader rolls**, and throw 1d as they throw theirs. It joins their dice,
      so it can be the best die or the second 6 of a critical. You may add spark and talent dice. Only the leader rolls
      thorns, and they cut the combined outcome. Your own marks and harm neither count nor clear.

      Once you have seen the result it is too late to join, short of a talent such as [](talent:got-your-back). So
      declare your help on the card that calls for the roll. A finished roll's card keeps a button for help that you
      declared aloud in time, and a world setting removes that button.

      Helping shares the risk. When there is trouble, the GM makes an impact move or takes 1 suspense for each
      character involved.

      **Teamwork.** When the whole group acts, one rolls, and any of the others may assist where that makes sense. The
      GM picks who leads: the strongest to heave a gate, but the clumsiest to sneak past a guard. A group achieves more
      than one person could, and all of it bears the consequences, whether they assisted or not.

      {5.3: **Protecting.** When an ally's own action roll brings an impact move, you may step in before it lands. Make a
      **1d** defense roll and share their risk. On a perfect you both escape it, and on a grim you both take it. On a
      messy, the GM lessens it for both of you, or lands all of it on you alone. No stat is rolled, so of your damage only
      being desperate adds a thorn.
      }
      **Outside help.** An ally of the GM's, or the place itself, adds 1d, which the GM rolls.

      **Setup.** An edge won earlier gives +1d, with no risk to whoever made it. It lasts for one roll, or as much of
      the scene as makes sense.
  - name: Other Rolls
    text: |
      ## Defense

      When trouble that your own roll did not cause comes at you, the GM picks a stat and you roll it. A perfect avoids
      the trouble, a messy [lessens it](journal:rules-gm#stakes-and-consequences), and a grim takes it in full. A
      defense roll prompts no further impact move. You get none against the results of your own action roll.

      ## Montage

      To cover a long stretch in a few shots, everyone involved rolls 2d with their own thorns. The best outcome stands
      for the group. Then zoom in on the most interesting rolls. Sixes on different players' rolls make no critical.
      Each is an action roll, so talents for actions apply. No stat is rolled, so marks, bloodied and rattled add no
      thorns.

      ## Story

      For luck, or for something out of your hands, roll **1d** for bad odds, **2d** for even odds or **3d** for good
      odds. A perfect is all you hoped for, a messy has a catch, and a grim is a new problem. It seldom has thorns, and
      it prompts an impact move only when it stands in for an action.

      ## Interrupt

      Some talents let you roll to stop an impact move, which puts you at risk too.

      - **Perfect:** the move is stopped, and any suspense paid for it stays spent.
      - **Messy:** the move is stopped, but the GM gains 1 suspense, or gets it back.
      - **Grim:** the move lands, on you as well.
  - name: Quarrels
    level: 2
    text: |
      When characters are deadlocked and all their players agree, settle it with dice.

      1. Say what winning and losing mean. Keep it to bruises and hurt pride.
      2. Each side rolls 2d. Others may assist, or join as a side of their own. Spark is allowed, and talents and thorns
         are not.
      3. The highest single die wins. On a tie, compromise, or let the tied sides roll again.
      4. The winner tells how they won, and the loser has the last word on how they take it.

      The matter is then closed, and everyone who took part takes 1 spark.
  - name: Pools
    text: |
      A pool is a handful of d6 that counts down to something. When it is rolled, every die that shows **1 to 3 is
      dropped**. At 0d, the thing happens. A short pool has 2d and lasts about 2.7 rolls, a medium one 4d (3.5 rolls),
      and a long one 8d (4.4 rolls). If a pool stops matching the story, change it or clear it.

      | Pool | Counts down to | Roll it |
      |---|---|---|
      | **Task** | A hard job done | Once for each messy or better that advances it |
      | **Pressure** | A threat arriving | Often, as an impact move |
      | **Timer** | An event in the background | As time passes, or as an impact move |
      | **Resource** | Something precious running out | After heavy use |
      | **Power** | An ability being spent | In place of a stat |
      | **Campaign** | A distant event | Between sessions |

      **Linked pools**, such as 4d+4d, make phases: each opens when the one before is empty, and spare drops do not
      carry over. They last much longer than one big pool.

      ## When nothing drops

      If a task pool loses no dice, choose one. **Push yourself**, taking a mark, to drop 1d anyway. Or **pivot**, and
      gain a secondary effect instead. If any other pool loses none, the GM may spend 1 suspense to drop 1d.

      ## Dropping dice first

      Greater effect, potency and some talents drop 1d before the roll, and they add up. A task pool emptied in this way
      is finished. When the drop is the price of an ability, a die must be left to roll.

      ## Power and resource pools

      One throw of a power pool gives both the outcome and the drops. Bonus dice count for the outcome, but never join
      the pool. Without risk the action succeeds, and you still roll for drops, though a cleric's rite is then free
      unless it is potent. The use that empties a pool still works. An empty pool cannot be rolled, even with spark.
  - name: Damage
    text: |
      ## Marks

      A mark is a passing hindrance to one stat. Your next roll of that stat has +1t, and then the mark clears. If a
      marked stat is marked again, the mark stays and you take that stat's harm.

      ## Harm

      | Harm | Comes from | Effect |
      |---|---|---|
      | **Bloodied** | A wound, or a second mark on Brawn or Agility | +1t on Brawn and Agility |
      | **Rattled** | A shock, or a second mark on Wits or Presence | +1t on Wits and Presence |
      | **Desperate** | A harm that you already have | +1t on action, defense, montage and power rolls |
      | **Dropped** | {preview: Any harm while desperate}{5.3: A harm that would make you desperate again} | You are out of the scene |

      Being both bloodied and rattled does not make you desperate. Thorns from a mark, a harm and desperate add up, to 3t.{5.3:  While you are desperate, a harm that you lack is only ticked.}

      ## Vex

      Vex is a surge of feeling that takes over for a beat or two. It adds no thorn. Choose how it shows: **fight** and
      lash out, **flight** by the nearest way, **freeze** where you stand, or **freakout** and put someone in danger.

      ## Conditions

      A condition is a particular affliction, such as a broken arm. It adds +1t to each roll that it hinders and may
      rule some actions out, but it brings you no closer to being dropped.

      - **Urgent** ones are timers for something worse: *4d poisoned → harm*.
      - **Short-term** ones pass by themselves, or when their pool empties.
      - **Long-term** ones need treatment or a long time. A timer on one is a campaign pool, rolled between sessions.
      - **Permanent** ones may never heal.
  - name: Being Dropped
    level: 2
    text: |
      Make a 2d story roll, at once or when the scene ends.

      - **Perfect:** you are back after the scene, still carrying your harm.
      - **Messy:** you also suffer something more, such as a temporary condition.
      - **Grim:** you face death or a permanent condition.

      Death and lasting change are **your decision**, worked out with the GM. If your character's story is over, pick
      an ending:

      - **Sacrifice.** Take one last action, which succeeds as grandly as suits the moment, and die.
      - **Retirement.** You live, scarred, and leave the party soon. Being dropped again before then kills you, so
        tick **Retiring** on your sheet.
      - **Another end.** Vanish, fall in disgrace, turn villain, or whatever else fits.
  - name: Recovery
    level: 2
    text: |
      **Treatment** takes time, tools and training, and clears one harm of the patient's choice. Desperate counts as
      one, and stays until it is the one cleared. Treatment does nothing for marks. It needs a roll only when there is
      risk, and even then it **nearly always works**. A messy or a grim brings some other trouble, such as lost time,
      discovery or a mark. A condition may need a task pool or a special cure.

      **Magic** can clear marks with a spell. Healing harm takes a potent spell.

      **A rest**, such as a night in camp, clears every mark and all harm. It refills nothing.

      **Downtime** is a break of weeks or months. It is a rest that also clears suitable conditions and refills {preview: story}{5.3: thread}
      and all that refills each session. The GM rolls the [faction pools](journal:rules-gm#factions), then empties one.
  - name: Shaping the Story
    text: |
      **Set dressing** is free. Add any small, sensible detail, or anything certain from your vantage, without asking.

      **{preview: Story}{5.3: Thread}** buys more. You have 2 each session. Spend 1 to add a detail that opens a way or tilts the scene: an old
      contact, a loose chandelier, a feud between two guilds. It must be at least doubtful from your vantage, or tie to
      a story arc. It cannot undo a roll or a known fact, and it touches another player's character only with their
      consent. The GM may refuse it, add a twist, or ask for a story roll.

      **A tangle** is trouble that you bring on yourself because of who you are, such as a rash promise or an old debt.
      It must bite at once, about as hard as an impact move. Take spark. Like {preview: story}{5.3: thread}, a tangle can add a detail that
      ties to one of your arcs.

      **Story arcs** are short themes that you want to see in play. The party has one, and you have up to two of your
      own: see [](table:story-arcs). Take spark when a meaningful moment fulfils an arc, changes it or ends it, which
      should come every two or three sessions. Ask the group before taking an arc that sets you against them.
  - name: Sessions and Levels
    text: |
      **To open a session**, each player recalls their character's best moment from last time and takes spark. The GM
      ties these into a recap and takes 1 suspense. Skip both in the first session. {preview: Story}{5.3: Thread} returns to 2, and uses per
      session{preview: , free pushes} and arcana refill. Damage stays.

      **To close one**, everyone takes 1 XP. The GM may add 1 more for an outstanding session, about one time in four.

      | Level | 2 | 3 | 4 | 5 | 6 | 7 |
      |---|---|---|---|---|---|---|
      | Total XP | 2 | 5 | 9 | 14 | 20 | 27 |
      | At a slow pace | 4 | 10 | 18 | 28 | 40 | 54 |

      Each level brings a new talent, and some make your core talent grow. Stats never rise. Level 7 is the last, about
      six months of weekly play away.{5.3:  After it, you may swap a talent at each milestone of the story.} Level 3 suits a single game with practised players.
