name: 4. Running the Game
pages:
  - name: The GM's Job
    text: |
      Listen to the story, pick the rule that fits, and return to the story as soon as the dice have spoken.

      - **Give weight to what matters.** A dragon can be one montage roll, and a dinner can be a linked challenge.
      - **The story outranks the rules.** Make a quick ruling, say that it is one, and look it up later.
      - **Follow the arcs.** They tell you what the players want to face.
      - **Mean your moves.** The characters have plenty of ways to survive them.
      - **Ask questions.** How did you get that scar? How long has this rivalry run? Build on the answers.
      - **Hand back the narration**, above all after a grim.

      When you would rather not decide something, make a [story roll](journal:rules-play#other-rolls). Any rule can be
      boiled down to one. When you need an idea, roll the [](table:gm-crucible).
  - name: Scenes and Spotlight
    level: 2
    text: |
      Open a scene with the action already under way. Skip the planning, and let {preview: a montage or story roll}{5.3: a story roll} say how well it
      went, with good odds for players who go along with the cut. Close a scene once its question is answered, with a
      montage if loose ends remain.

      With no turn order, you decide where the camera points. Cut between characters often, and turn to the quiet ones
      with a question about what they think or feel. If the table stalls, start a timer, suggest a quarrel or a
      tangle, or use Resolve.
  - name: Suspense
    text: |
      Suspense is trouble saved for later. **Spend 1** to make an impact move whenever you like. You start with none,
      there is no limit, and it keeps between sessions.

      **Gain 1** when you pass up an impact move that you were owed, when you recap at a session's start, when an
      interrupt is messy, and from most of these **suspense moves**:

      | Move | What you do | What follows |
      |---|---|---|
      | **Build Up** | Pause before a big scene, and have each player add to a vignette | Each character takes spark. You take 1 suspense{preview:  or bring in a challenge}{5.3: , and a challenge may follow} |
      | **Clue In** | Show the players something that their characters cannot see | You take 1 suspense |
      | **Foreshadow** | Signal a danger while there is time to act | No suspense, but an impact move if they fail to deal with it |
      | **Resolve** | Hand a stuck or cornered party a way out | You take 1 suspense |

      Use them for timing, and sparingly. Never Resolve a problem that the players are enjoying.
  - name: Impact Moves
    text: |
      An impact move needs a **prompt**: a messy or worse on an action, a pool running out, a warning ignored, a
      challenge's trait, or 1 suspense.{5.3:  The fiction alone can be prompt enough, when it leaves no doubt.}

      | Move | What you do | Use it when |
      |---|---|---|
      | **Complicate Things** | Add a threat or worsen one, for more thorns or higher stakes | Things are too comfortable |
      | **Counter** | Stop an action, even a successful one, or deny an ability | A mighty foe should show it |
      | **Hit Hard** | Inflict marks, harm, vex or a condition | Injury makes the best drama |
      | **Lock Down** | Take away an option, a possession or an ally, or force a cruel choice | There should be no way back |

      A character gets a defense roll against any move that their own roll did not prompt. Counter never stops a
      critical or a defense roll, and it usually refunds what the action cost, though a countered talent cannot be
      tried again straight away. Keep it rare.
  - name: Stakes and Consequences
    level: 2
    text: |
      Stakes say how heavy an impact move is. They are regular unless you make it clear that they are not.

      | Stakes | A move weighs as much as |
      |---|---|
      | **Low** | One mark |
      | **Regular** | One harm |
      | **High** | A harm and desperate together, which drops only someone who was desperate already{5.3: . A disaster may drop anyone at once} |
      | **Dire** | Being dropped outright{5.3: , by any move that is prompted} |

      After a messy defense, go one step down: dropped, desperate, harm, mark, nothing. Vex becomes a mark, and
      so does a condition.

      Damage is only the yardstick. Even in a fight, other trouble can weigh the same:

      - **Split it** into smaller pieces, such as a mark and a lost torch.
      - **Spread it** over several characters. Those who did not roll get to defend.
      - **Send it off screen**, where the villain gains ground.
      - **Start or roll a pool** for a looming threat.
      - **Take suspense**, and wait for a better moment.
  - name: Challenges
    text: |
      A challenge is an obstacle that deserves the screen and fights back. Introduce it with Build Up. It has a task
      pool of 2d to 8d, and **2 suspense of its own** for moves that concern it. That suspense never refills, and is
      lost when the challenge ends. It may also have:

      - **Traits** (✱), one or two: telling qualities that add thorns, forbid an approach or shift vantage.
      - **Moves** (●), two or three: ideas for its impact moves, which do not limit you.
      - **A fail state** (✗): an event or a rival pool that ends the characters' chance. Tell the players what it is, or
        at least that there is one. Lock Down can bring it about at once.

      A bar after the dice marks a challenge, as in *6d | Collapsing Mine*. Without it, *4d wolves* is a plain pool with
      no suspense.

      ## Linked challenges

      A great foe or a knotty negotiation can be several challenges at once, each with its own pool and suspense. They
      can be tackled in any order, unless you set them in waves. A trait of one link may prompt a move, at no cost, when
      another is attacked. A beaten link is out of the contest, though not always destroyed. The whole ends when every
      link is empty, or when the story says so.

      ## Battlegrounds

      When the place matters, list its **features**, which shape vantage and thorns, its **enemies**, and its
      **threats**. A threat makes impact moves, either on a repeating timer or with 2 suspense of its own.
  - name: Vigilance
    text: |
      Nobody rolls to notice things, and nobody needs to search every door. Characters are as alert as their vantage
      allows. Pick the one best placed to notice a hidden danger, and choose how much they get:

      - **Reveal.** They see it plainly, in time to act.
      - **Hint.** They get a clue and one chance to read it. A good guess reveals the danger or avoids it.
      - **Strike.** It hits first. This is an impact move and costs 1 suspense, which Clue In can earn you.

      See [](table:vigilance-examples).
  - name: Combat
    text: |
      A fight is a scene like any other. Characters act in whatever order makes sense, and enemies act through your
      impact moves. To put foes on the attack, Foreshadow or spend suspense. A rough map can help, but measure nothing.

      - **Moving** is part of another action, unless an obstacle makes it interesting.
      - **Melee** is Brawn, or Agility with a light weapon. A dirty trick is Wits, and seldom works twice.
      - **Shooting** is Agility. Throwing is Brawn or Agility. Charging an archer adds 1t or takes an action of its own.
      - **Aiming or casting** with a foe in your face adds thorns, or cannot be done.
      - **Defending** against a blow is Agility to dodge, Brawn to block or Wits to foresee it. Magic and attacks on the
        mind usually take Wits. Nerve, position and reputation take Presence.
      - **Armor** is vantage unless a talent says more. It may spare a thorn in a brawl and add one in a chase.
      - **A weakness**, once exploited, removes thorns, drops 1d from the pool first or makes the roll needless. Some
        foes can be hurt in no other way.
      {5.3: - **Several targets** at once need the vantage for it, and add thorns or raise the stakes.}
      - **Enemy magic** is just your moves, and follows no casting rules.
  - name: Tiers and Roles
    level: 2
    text: |
      Describe an enemy with a tier and a role, such as *tough lurker*.

      | Tier | Taking it down |
      |---|---|
      | **Mook** | One roll fells several. A crowd is a task pool |
      | **Tough** | One roll fells one. A small band is a task pool |
      | **Elite** | A challenge in itself, often with followers |
      | **Boss** | A large or linked challenge |

      Each role links to a table of what it does when things go against it.

      | Role | Fights by | Undone by |
      |---|---|---|
      | [Blaster](table:blaster-reactions) | Wide ruin from afar | Foes up close |
      | [Lurker](table:lurker-reactions) | Patience and ambush | Being seen |
      | [{preview: Marauder}{5.3: Brute}](table:marauder-reactions) | Raw force | Its own temper |
      | [Marksman](table:marksman-reactions) | Long, exact shots | Being rushed |
      | [Predator](table:predator-reactions) | Running prey down | Overreaching |
      | [Skirmisher](table:skirmisher-reactions) | Darting in and out | Being pinned |
      | [Tactician](table:tactician-reactions) | Plans and orders | Losing its troops |
      | [Protector](table:protector-reactions) | Shielding others | Being parted from them |
      | [Swarmer](table:swarmer-reactions) | Numbers | Being caught alone |
      | [Trickster](table:trickster-reactions) | Lies and confusion | Being found out |
  - name: Factions
    text: |
      Factions keep the world moving off screen. Keep four to six, great and small, with aims that collide, and retire
      those that stop mattering.

      A faction has **resources**, such as troops, secrets or allies, and **goals**, each with a pool. Roll every goal's
      pool between sessions, and whenever the story pushes one on. At 0d the goal is achieved. If another faction stands
      in the way, a 3d story roll says how the attempt goes.

      A **campaign pool** is the same kind of timer without a faction, for a coming winter or a distant war. In downtime,
      roll them all, then empty one of your choice.
