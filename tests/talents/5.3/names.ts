/** The book's lists of talents. A path's core comes first. */
export const LISTS = {
  artificer:
    "Infusion, Animate Objects, Artificial Parts, Grenades, Magnum Opus, Mischief Maker, Trap Making, Wandslinger",
  bard: "Inspiration, Bardic Lore, Dynamic Entrance, Folk Hero, Forked Tongue, Friendly Face, Jack of All Trades, Wordplay",
  berserker: "Frenzy, Fearsome, Flesh Wounds, Into the Fray, Joyful Warrior, Mighty, Overkill, Warcry",
  cleric: "Channel Divinity, Blessed, Devout, Healer, Iron Will, Rings False, Sermons, Shepherd",
  druid: "Wild Shape, Augury, Awaken, Kindred Spirits, Primal Growth, Primordial Bonds, True Shape, Windcaller",
  fighter:
    "Weapon Mastery, Arcane Training, Bulwark, Control, Got Your Back, Measured Tones, Swift Recovery, Tactician",
  monk: "Discipline, Healing Hands, Lightning Reflexes, Mind Over Matter, Redirect, Resonance, Tether, There Is No Try",
  paladin: "Oathsworn, Aegis, Authority, Challenge, Dauntless, Divine Blessing, Guardian, Rebuke",
  psion: "Awakened Mind, Echo, Foresight, Mind Blast, Psychic Warrior, Reader, Shift Form, Tumultuous Mind",
  ranger: "Quarry, Animal Companion, Keen Senses, Relentless, Scout Ahead, Seasoned Hunter, Sharpshooter, Trophies",
  rogue: "Expertise, Distraction, Eldritch Affinity, Lurker, Mastermind, Opportunist, Poisoner, Weasel",
  sorcerer: "Sorcery, Eldritch Growth, Maelstrom, Magic Sense, Metamagic, Spelleater, Wisps, Wrath",
  summoner:
    "Vassal, Binding Word, Fierce Protector, Ley Magic, Monster Menagerie, Pocket Plane, Portal Network, Shared Soul",
  swashbuckler: "Panache, Audacity, Fancy Footwork, Improvise, Lucky, Natural Moxie, Provoke, The Legend of...",
  warlock: "Pact, Affliction, Blood Rituals, Knowing Gaze, Magus, Otherworldly Form, Visions, Wayfarer",
  witch: "Hidden Magic, Bailiwick, Evil Eye, Familiar, Herbalism, Homely Hovel, Soothsayer, Wonder Magnet",
  wizard:
    "Spellcraft, Alchemist, Archivist, Colleagues, Component Pouch, Countermagic, Mastered Theorem, Specialty School",
  background:
    "Aquatic, Clout, Crowd Favorite, Cultural Weapon, Flight, Pint-Sized, Regeneration, Salt of the Earth, Simple Deduction, Teamwork, Thieves' Cant",
  legacy:
    "Weapon Mastery (Legacy), Awakened Mind (Legacy), Bardsong, Cunning Actions, Trap Sense, Anchorshot, Double-Barreled Blunderbuss, Mechanical Mount, Steamhammer, Swiftwing, Mind Seed, Disturbed Mind, Prepared Spell",
};
