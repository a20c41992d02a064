name: 6. Playing It Your Way
pages:
  - name: Dials
    text: |
      Settle three things before a campaign: how much magic there is, how large the heroes loom, and how easily they
      die. The GM sets these, and every other rule in this part, under **Campaign rules** in the game's settings.

      | Dial | Rule | Advice |
      |---|---|---|
      | No magic | No casters and no arcana | Describe talents in worldly terms. With no magical healing, think about vigor or a kinder dropped roll |
      | Rare magic | One magic user in the party | Let a potent spell only widen an ordinary one, and agree whether magic can heal |
      | Common magic | Everyone starts with a minor arcana | Hand out more arcana, and allow more magical talents |
      | Dangerous magic | [](rule:dangerous-magic) | Invent twists of your own |
      | Smaller scale | Level 3 is the highest | Call more things risky or impossible, use few mooks, and skip stat progression. Swap a talent at milestones |
      | Larger scale | Start at level 3 | Roll less. Mooks are scenery, toughs fall in groups, and a boss has a catch |
      | More lethal | A dropped roll is 1d. Desperate brings a 4d or 6d urgent condition that ends in being dropped | Raise stakes, heal slowly, and let the dead stay dead |
      | Less lethal | A dropped roll is 3d | Lower stakes, give few permanent conditions, and allow a way back from death |
  - name: Optional Rules
    text: |
      Five rules give every character a pool: [](rule:vigor), [](rule:armor), [](rule:supplies), [](rule:wealth) and
      [](rule:renown).

      - **Token initiative.** In an intense moment each player holds 2 tokens, and pays 1 for each beat that they take.
        When the last is spent, everyone has 2 again.
      - **Rest resets.** Talents refill at a reset that the group calls, and no longer each session. A reset also gives
        each character a spark and their full allowance of details to add, and heals one harm. Passing conditions fade,
        and the GM takes 2 suspense.
      - **Encumbrance.** You have 2 slots, plus your Brawn. Your main weapons and armor take none. A small thing takes
        half a slot, most things 1, a large or a bulky one 2, and one that is both 3. The GM rules on an overload.
      - **Weapon styles.** Give your weapon two descriptors. They bear on vantage and nothing else.
      - **Active vigilance.** Make a story roll, with dice to match the watcher's vantage. A perfect reveals the
        danger, a messy hints at it, and on a grim it strikes.
      - **Tick pools.** Such a pool, usually of 2d to 4d, is never rolled. It loses 1d each time that its trigger comes up.
      - **Writers' room.** Anyone may add a detail without vantage, and pays only for one that helps them. A player may
        propose an impact move against their own character, and takes spark if it is used. This needs no setting.
  - name: Ways to Grow
    level: 2
    text: |
      - **Slow pace.** Every level takes twice the XP.
      - **Focused growth.** Use the slow pace, and give 1 more XP in a session to whoever played to the campaign's theme.
      - **Milestone levels.** Keep no XP. The party gains a level when it ends a major group arc.
      - **Level 0.** Start with 3 points to add to your stats, and without your core talent. Your first XP brings level
        1, the core talent and the last point. You may then swap a talent that only imitated the core one.
      - **Stat progression.** Once in a character's life, take 1 point in a stat, up to 3, in place of a level's talent.
  - name: Flavors
    text: |
      A flavor is a menu. Take what suits your table.

      | Flavor | Rules | Advice |
      |---|---|---|
      | Heroic | The usual ones | Vary your consequences |
      | Grimdark | A dropped roll is 1d. Only a rest clears a mark. Responses to vex and bonds are rolled. Supplies | Weaken potency, make magic riskier, and let it heal little |
      | Low | A dropped roll is 1d. Level 3 is the highest, at the slow pace. Encumbrance, wealth and one magic user at most | Weaken potency, make magic and vex costlier, hint more, let consequences last, and lean on factions |
      | Sword & sorcery | Magic is absent, or rare and dangerous. A dropped roll is 1d. Marks and harm clear after each scene. Renown and vigor. The slow pace, with 1 XP for carousing | Mooks fall without a roll. Deal vex often, and forgive it quickly |
      | Noblebright | Start at level 2 with a minor arcana. A dropped roll is 3d. Rattled clears after an intense scene | Keep stakes low in fights and high in talk, make vex costly, and let players choose their deaths |
      | High | Start at level 3 with two minor arcana or a major one. Token initiative | Let more things simply succeed. Mooks need no roll, toughs fall in groups, and bosses are linked challenges |
      | Cozy | Stakes start low. Level 3 is the highest, at the slow pace. A session with a changed bond or a finished arc earns 1 more XP | Swap a talent at milestones. A death should be rare, and should matter |
  - name: Playing Alone
    text: |
      With no GM, let the dice surprise you. Use montages to cover ground, and put your questions to a story roll and the
      [](table:gm-crucible). Keep one quest going, and skip the time between quests. Two or three factions, each with
      its pools, traits and people, will keep the world moving.

      **After a messy,** make an impact move if the scene has a challenge, if the quest is on its last arc, or if
      suspense is 3 or more. Otherwise take suspense. Choose the consequence, or roll for two and pick one.

      **After a disaster, or at dire stakes,** also roll the quest's peril or take a harm.

      **When a scene goes stale,** spend suspense, foreshadow, montage into low stakes, or build up into high ones.
  - name: Quests and Side Characters
    level: 2
    text: |
      A **quest** is one to five linked task pools, each an arc of its story. Its **peril** is a chain of pressure pools,
      one fewer in number. Roll an arc when you make real progress. Roll peril when you neglect the threat, let much time
      pass, or fail badly at a key moment. Each finished arc is worth 1 XP, and the whole quest 1 more. You lose it when
      all of its peril is empty, or when a fail state that you named comes about.

      Two or three **side characters** make a party. Each has one path talent and no path, backgrounds without wises, one
      trait and one desire with one of each that they lack, and a bond with your own character. They have no arcs, XP,
      levels or spark, and add no details. They take no marks either: every mark is a harm to them, even a push's.
