name: 2. Making Characters
pages:
  - name: Session Zero
    text: |
      Build the show before the cast.

      1. Agree on the setting, the themes and the tone.
      2. Form the party. You already know one another and have shared adventures. Pick two
         [concepts](table:party-concepts) that describe you, and one that does not.
      3. Choose a [group arc](table:story-arcs).
      4. Make characters together, so that they suit all of the above.

      If concepts are hard to agree on, have everyone write down one that they want and one that they refuse, and compare.
  - name: Step by Step
    text: |
      Start wherever you have an idea.

      1. **Backgrounds.** Take [two](journal:rules-characters#backgrounds), with three wises each.
      2. **Traits.** Pick two that you are and one that you are not, from [](table:traits-and-desires).
      3. **Desires.** Pick two that drive you and one that leaves you cold.
      4. **Features.** Note three things that strangers notice about you.{5.3:  The [](table:character-crucible) has ideas.}
      5. **Path.** Take a [path](journal:rules-characters#paths-and-talents), its core talent and one more talent.
      6. **Stats.** Share 8 points among the four [stats](journal:rules-characters#stats), from 1 to 3 each.
      {preview: 7. **Weapon style.** Give your weapons two [descriptors](table:weapon-styles) between them.}
      8. **Arcs.** Take one or two [story arcs](table:story-arcs).
      9. **Bonds.** Introduce yourselves, then choose a [bond](journal:rules-characters#details-and-bonds) towards each
         companion.{5.3:  The [](table:group-questions) give each pair a past.}
      10. **Review.** Check that everyone still fits the party and the setting.
      11. **Montage.** The GM sketches your last adventure. Roll 2d each, and tell together how it went.
  - name: Stats
    text: |
      A stat is the number of dice that you roll: 1 is poor, 2 is average and 3 is great.

      | Stat | Covers | Defends by | Its harm |
      |---|---|---|---|
      | **Brawn** | Strength, grit, intimidation | Blocking and enduring | Bloodied |
      | **Agility** | Speed, balance, aim | Dodging | Bloodied |
      | **Wits** | Knowledge, cunning, sizing up a scene | Seeing it coming, and resisting magic or an attack on the mind | Rattled |
      | **Presence** | Charm, resolve, sizing up a person | Holding your nerve, your position or your good name | Rattled |

      There are no skills. Training shows in your [vantage](journal:rules-play#vantage), as fewer thorns or no roll at all.
  - name: Backgrounds
    text: |
      Your two backgrounds are the parts of your past that made you: a trade, a station or a people. They are the heart
      of your vantage, and they say what gear and knowledge you simply have.

      Each has three **wises**, short phrases for what it taught you, such as *escape routes*. Use them to justify a
      story detail or to argue for fewer thorns.{5.3:  There are more in [](table:expanded-wises).}

      The Backgrounds compendium has eighteen to start from. Rename them, swap their wises or write your own, with the
      GM's approval. A plain [](background:mariner) can become *Last Hand of the Gull* once play reveals it.
  - name: Heritage
    level: 2
    text: |
      Your ancestry and homeland can be mere colour, or one of your two backgrounds. For a background, make a name with
      the [](table:heritage-crucible) and write three wises that most of your people share.

      If your people have an inborn gift, make it the talent that you choose at level 1. A gift too slight for a talent
      is set dressing.

      | Heritage | Talent | Heritage | Talent |
      |---|---|---|---|
      {preview: | Aarakocra | [](talent:flight) | Goliath | [](talent:mighty) |
      | Aasimar | [](talent:healing-hands) | Halfling | [](talent:slippery) |
      | Dragonkin | [](talent:eldritch-affinity) | Human | [](talent:jack-of-all-trades) |
      | Dwarf | [](talent:dauntless) | Lizardfolk | [](talent:poisoner) |
      | Elf | [](talent:keen-senses) | Merfolk | [](talent:aquatic) |
      | Firbolg | [](talent:kindred-spirits) | Orc | [](talent:flesh-wounds) |
      | Genasi | [](talent:eldritch-affinity) | Satyr | [](talent:crowd-favorite) |
      | Gnome | [](talent:arcane-training) | Tiefling | [](talent:eldritch-growth) |
      | Goblin | [](talent:opportunist) | Tortle | [](talent:bulwark) |}
      {5.3: | Birdfolk | [](talent:flight) | Gnome | [](talent:arcane-training) |
      | Celestial | [](talent:healing-hands) | Goblin | [](talent:opportunist) |
      | Dragonkin | [](talent:eldritch-growth) | Halfling | [](talent:lucky) |
      | Dwarf | [](talent:dauntless) | Human | [](talent:jack-of-all-trades) |
      | Elemental | [](talent:otherworldly-form) | Kobold | [](talent:trap-making) |
      | Elf | [](talent:keen-senses) | Lizardfolk | [](talent:poisoner) |
      | Fiend | [](talent:eldritch-affinity) | Merfolk | [](talent:aquatic) |
      | Firbolg | [](talent:kindred-spirits) | Orc | [](talent:flesh-wounds) |
      | Forged | [](talent:artificial-parts) | Satyr | [](talent:crowd-favorite) |
      | Giant | [](talent:mighty) | Turtlefolk | [](talent:bulwark) |}
  - name: Details and Bonds
    text: |
      The details on your sheet are prompts for you, not levers for the GM. When you are unsure what to do, play into
      one or against it. When one changes, show the table in a **vignette**, a scene of a few shots.

      **Traits and desires** are part of your vantage, and a rich source of tangles.

      {5.3: Weapon styles are an optional rule.}
      **Weapon style** is two descriptors that set your arms apart. Fists, a shield or a cloak can all be weapons. Bring
      a descriptor into your narration and the GM may ease the thorns.

      **A bond** is your strongest feeling about a companion: an [intensity and a nature](table:bonds), such as *tense
      respect*. They need not feel the same. Change it whenever you like, with a vignette, and *they* take spark.
  - name: Paths and Talents
    text: |
      A path is a themed list of talents. Its name adds nothing to your vantage, but its talents do.

      | Path | Core talent | Grows at levels |
      |---|---|---|
      {5.3: | [](path:adventurer) | [](talent:talented) | 3, 6 |}
      {5.3: | [](path:artificer) | [](talent:infusion) | 2, 4, 6 |}
      | [](path:bard) | [](talent:inspiration) | 2, 4, 6 |
      | [](path:berserker) | [](talent:frenzy) | 3, 6 |
      | [](path:cleric) | [](talent:channel-divinity) | 3, 6 |
      | [](path:druid) | [](talent:wild-shape) | 3, 6 |
      | [](path:fighter) | [](talent:weapon-mastery) | 3, 6 |
      | [](path:monk) | [](talent:discipline) | 3, 6 |
      | [](path:paladin) | [](talent:oathsworn) | 2, 4, 6 |
      {5.3: | [](path:psion) | [](talent:awakened-mind) | 3, 6 |}
      | [](path:ranger) | [](talent:quarry) | 3, 6 |
      | [](path:rogue) | [](talent:expertise) | 3, 6 |
      | [](path:sorcerer) | [](talent:sorcery) | 2, 4, 6 |
      {5.3: | [](path:summoner) | [](talent:vassal) | 3, 6 |}
      {5.3: | [](path:swashbuckler) | [](talent:panache) | 2, 4, 6 |}
      | [](path:warlock) | [](talent:pact) | 3, 6 |
      {5.3: | [](path:witch) | [](talent:hidden-magic) | 2, 4, 6 |}
      | [](path:wizard) | [](talent:spellcraft) | 2, 4, 6 |

      You have one path and its core talent, and one other talent for each level. Those may come from any path, or from
      the background talents, but may not be another core talent. A talent that lends a piece of a core talent never
      grows. Describe any talent afresh to suit you: one character's armor is another's ward.
      
      {5.3: The GM may bar any path that does not suit the setting. Some talents are closed to the path whose core they
      imitate. **Legacy talents** are older designs that need the GM's leave, and three of them can stand in for a path's
      core. The Adventurer is for oathbreakers, and for tables that want a path with no theme.}
  - name: Reading a Talent
    level: 2
    text: |
      - **Push yourself.** Use the talent, then mark a fitting stat of your choice. {preview: Each such talent is free once a
        session, unless it says otherwise.}{5.3: It always costs the mark, though some
        talents also give you a use of their own.}
      - **Bonus dice.** The talent says whether you add them before the roll or may wait to see it.
      - **Always.** It holds unless something exceptional gets in the way, such as the GM's Counter move or a foe's
        strong trait.
      - **Given time.** You need at least a beat of the story without interference.
      - **A potent feat.** You have [potency](journal:rules-play#vantage) for that kind of action.
      {5.3: - **A borrowed talent.** While another talent lends it to you, you cannot use any part that works only once ever.}
      - **A list of options.** Choose from it. A list of examples is open to your own additions.

      When several talents change one roll, work in this order: rerolls and late dice, 5s read as 6s and 4s as 1s,
      replaced or raised dice, criticals, and last of all cuts. Pools drop dice by the faces actually rolled.
