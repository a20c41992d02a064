name: Character Crucible
icon: person
editions: ["5.3"]
text: |
  First impressions of anyone, be it your own character or a stranger at the inn. Keep the words that start a picture.
tables:
  - key: personality
    name: Personality
    grid:
      - [blunt, mellow, astute, fierce, humble, bold]
      - [curious, formal, pious, stoic, meticulous, severe]
      - [charming, aloof, jovial, mean, vibrant, careless]
      - [kind, ambitious, reserved, naive, crafty, timid]
      - [earnest, solemn, cagey, mysterious, stubborn, sour]
      - [shrewd, pragmatic, arrogant, lazy, pleasant, cynical]
  - key: clothing
    name: Clothing
    grid:
      - [ill-fitting, pristine, tight, finely-tailored, frayed, ceremonial]
      - [loose-fitting, dirty, flowing, threadbare, coarse, fancy]
      - [outrageous, comfortable, stained, patched, fashionable, exotic]
      - [faded, patchwork, austere, well-worn, grass-stained, strange]
      - [plain, flamboyant, mottled, weathered, dusty, practical]
      - [elaborate, crumpled, out-of-place, rugged, billowing, secondhand]
  - key: voice
    name: Voice
    grid:
      - [lilting, clear, gravelly, pleasant, commanding, piercing]
      - [melodious, resonant, hearty, sharp, raspy, murmuring]
      - [soft, rumbling, measured, well-spoken, soothing, shrill]
      - [crackling, calm, barking, confident, nasally, velvety]
      - [whispering, booming, growling, earnest, pompous, monotone]
      - [roaring, carries, sing-song, quiet, breathy, hoarse]
  - key: body
    name: Body
    grid:
      - [curvy, scrawny, sturdy, sober, old-timer, sage]
      - [young, slender, lean, grizzled, beautiful, wrinkled]
      - [rail-thin, thick, athletic, upstart, over the hill, fresh faced]
      - [solid, hulking, bony, in their prime, distinguished, hale & hearty]
      - [lithe, ripped, petite, old & leathery, doddering, venerable]
      - [gangly, compact, sharp, wizened, spry, distinguished]
  - key: eyes
    name: Eyes
    grid:
      - [tormented, joyous, hard, glowing, stern, calculating]
      - [haunted, kind, dead, animal, piercing, brooding]
      - [questioning, sharp, eager, shifty, gentle, lifeless]
      - [shrouded, sad, smoldering, cunning, hollow, weary]
      - [knowing, wise, warm, wild, sparkling, bright]
      - [fiery, haunting, searing, soulful, glassy, unreadable]
