name: 3. Magic and Treasure
pages:
  - name: Casting Spells
    text: |
      There is no spell list. A talent or an arcana gives you **touchstones**, a few words such as *freezing chains*,
      and you say what they do each time you cast. It also says what you roll and what casting costs.

      | Magnitude | Does about as much as | Lasts |
      |---|---|---|
      | **Spell** | One skilled person with the right tools, in one action | A moment |
      | **Potent spell** | A team, or a long effort | About a scene |
      | **Ritual** | A multitude, or a miracle | As the story needs |

      A spell cast without risk succeeds and costs nothing, unless it is potent. Sorcery is the exception, and is
      always rolled. Tiny flourishes of magic are set dressing.

      A potent spell has [potency](journal:rules-play#vantage). If you ask no more of it than a spell could do, it also
      gains a critical's bonus, lasts the scene or longer, or covers a group or an area. The more you ask, the more
      thorns and the higher the stakes. The durations above are rules of thumb, for the GM to weigh against the effect.
  - name: Touchstones and Rulings
    level: 2
    text: |
      An effect must follow naturally from its touchstones. *Frost* can chill a drink or glaze a stair, but it cannot
      read a mind. For a near miss, the GM may add a thorn or a side effect. Agree on your magic's look and limits when
      you gain it, and revisit them if it proves too broad.

      - **Casting is obvious.** Hiding it is close to impossible. Bound hands or lost implements add thorns or prevent it.
      - **Noticing magic** is easy with a related touchstone and harder with other training. The untrained see only the
        blatant.
      - **Dispelling** is open to anyone who knows that the magic is there, by counterspell, force or cleverness.
      - **Assisting** with modest magic is free.
      - **Defending** yourself with magic {preview: is free too, if you have warning and the GM agrees. Doing more costs as usual.}{5.3: lets you roll your casting stat, if you have warning and the GM agrees. A potent spell covers allies too.}
  - name: What Magic Can Do
    level: 2
    text: |
      | Aim | Spell | Potent spell | Ritual |
      |---|---|---|---|
      | **Aid or hinder** | A critical's bonus, or new vantage | The same for a scene or a group, or a moment's talent | A lasting gift, up to a talent's worth, or an ability stripped from a foe |
      | **Harm** | As much as a weapon | An area, or an added effect | A foe at any distance |
      | **Protect** | Defend yourself, or soften a threat | A ward that sets up allies' defenses | A day's safety from one danger |
      | **Heal** | Marks, small conditions, vex | Harm, or a serious condition | A lost limb or, at terrible cost, a life |
      | **Learn** | A shallow answer to a question | A precise answer, or vague hints unasked | The whole truth |
      | **Summon** | A small creature or thing, briefly | A creature for the scene | Something great and enduring |

      While a potent boon stays on an ally, you can assist the rolls that it helps without sharing their risk. {preview: For a
      summoned creature, use story rolls or a power pool of 2d or 3d.}{5.3: A boon is
      often a pool of 2d to 4d. A summoned creature is a power pool: 2d from a spell, 4d from a potent one, and 8d from a ritual.}
  - name: Rituals
    text: |
      Anyone can attempt a ritual, given three things.

      1. **A source** of magic with fitting touchstones: a talent, an arcana, or a creature talked into helping.
      2. **Anchors**, two or three, chosen with the GM.{preview:  Usually at least one can be touched and one cannot.}{5.3:  Any kind will do.} The greater
         the ritual, the rarer they are. See [](table:ritual-anchors).
      3. **The invocation**, a [challenge](journal:rules-gm#challenges) that is nearly always risky and usually has a
         task pool. A missing anchor makes it far harder, or impossible.{5.3:  It always takes time.}
  - name: Treasure
    text: |
      Adventurers can afford their food, beds and gear. Treasure is wealth beyond that, counted in three tiers:
      [minor](treasure:minor-treasure), [major](treasure:major-treasure) and [mythic](treasure:mythic-treasure). In the
      end it is worth what someone will trade for it.

      The party holds treasure in common, and whoever needs a piece has it to hand if that is plausible. The GM may
      give only its tier and leave the details for later, or for the [](table:treasures-crucible).

      **Carousing.** In a settlement, {preview: spend a minor treasure}{5.3: find a buyer for any treasure, and spend it} on a good time. Make a montage roll and tell what came of
      it. However it goes, everyone takes spark.
  - name: Arcana
    editions: [preview]
    text: |
      An arcana is an object with magic bound into it. It has three touchstones, a tier and a kind.

      | Tier | Reusable, each session | Expendable, once | Passive, always |
      |---|---|---|---|
      | **Trivial** | – | A spell | – |
      | **Minor** | One spell | A potent spell | Set dressing |
      | **Major** | One spell and one potent spell | A potent spell or a ritual | A spell |
      | **Mythic** | As major, and it is the source and all the anchors for rituals | A potent spell or a ritual | A potent spell |

      A passive effect counts as potent, and so as mythic, if a caster would need a potent spell to keep it up for a
      scene. Constant flight and invisibility are examples.

      When using one is risky, roll the stat that suits the object, or make a story roll if none does. **The first use
      fixes what it does** in the story. Write that down, for it cannot be reinterpreted later. A wizard can use up a
      scroll to learn a theorem.

      To design one, keep two words from the [](table:arcana-crucible), add a [function](table:arcana-functions), and
      pick an object and a name. Leave the effect blank. The [](arcana:robe-of-pockets) and [](arcana:emberfang) show the
      range. Characters craft arcana by ritual, with an anchor for each touchstone. Sellers are rare, and seldom want coin.
  - name: Artifacts
    editions: [preview]
    level: 2
    text: |
      An artifact is a unique arcana of any tier, with a history and rules of its own. Give it any of these:

      - **A cost** for each use, such as spark or pushing yourself.
      - **A special reset**: a deed, event or offering restores its uses, and a new session does not.
      - **Danger**: using it is always risky.
      - **A ritual effect** that comes when an 8d timer runs out, once only or with a way to recharge.
      - **Outside help**, always or in certain situations.
      - **A mind**, with a voice and aims of its own.
      - **A curse**, hidden at first: a heavy price, a condition, or a trap with no benefit at all.
  - name: Arcana
    editions: ["5.3"]
    text: |
      An arcana is an object with magic bound into it. It has three touchstones, a tier, and a description of what it
      does, which is written when it is made. You may try something else with it, if that fits its name and every
      touchstone. Each arcana has rules of its own, of about this strength:

      | Tier | Reusable, for example | Expendable, once |
      |---|---|---|
      | **Trivial** | – | A spell |
      | **Minor** | A 2d power pool, one effect a session, another stat for some action, or mere flavor | A potent spell |
      | **Major** | A 4d power pool, one potent effect a session, a setup or secondary effect, or wider vantage | A ritual |
      | **Mythic** | There is no ceiling | Whatever turn the GM wants the plot to take |

      Pools and uses refill each session. A **limitation**, such as a price or a narrow occasion, may lower the tier.

      When using one is risky, roll the stat that suits the object. If none does, roll Wits or make a story roll. A wizard
      can use up a scroll to learn a theorem.

      To design one, take two words from the [](table:arcana-crucible), add a [function](table:arcana-functions), and
      settle its tier, its form and what it does. The [](arcana:robe-of-pockets) and [](arcana:emberfang) are examples.
      Characters craft arcana by ritual. Sellers are rare, and seldom want coin.
  - name: Artifacts
    editions: ["5.3"]
    level: 2
    text: |
      Artifacts are the mythic arcana. Each has three or more touchstones, and a use need fit only two of them. It counts
      as having every function, and as all the anchors of a ritual. If it has a power pool, drop 1d before rolling for a
      potent effect. Give it any of these as well:

      - **A heavy cost** for each use.
      - **A unique reset**: a deed, event or offering restores it, and a new session does not.
      - **A ritual ability**, which takes time or waits on an 8d timer.
      - **A curse**, hidden at first.
      - **A mind**, with a voice and aims of its own.
