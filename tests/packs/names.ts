/** Every name in the Community Edition that the compendiums must hold. */
const names = (list) => list.split(/,\s+/);

/** Each path's core talent, then its others. */
export const PATHS = {
  Bard: names(
    "Inspiration, Bardic Lore, Dynamic Entrance, Folk Hero, Forked Tongue, Friendly Face, Jack of All Trades, Wordplay",
  ),
  Berserker: names("Frenzy, Fearsome, Flesh Wounds, Into the Fray, Joyful Warrior, Mighty, Overkill, Warcry"),
  Cleric: names("Channel Divinity, Blessed, Devout, Healer, Iron Will, Rings False, Sermons, Shepherd"),
  Druid: names("Wild Shape, Augury, Awaken, Herbalism, Kindred Spirits, Primordial Bonds, True Shape, Windcaller"),
  Fighter: names(
    "Weapon Mastery, Arcane Training, Bulwark, Control, Got Your Back, Measured Tones, Swift Recovery, Tactician",
  ),
  Monk: names(
    "Discipline, Elegant Maneuvers, Flurry, Healing Hands, Lightning Reflexes, Mind Over Matter, Tether, There Is No Try",
  ),
  Paladin: names("Oathsworn, Aegis, Authority, Challenge, Dauntless, Divine Blessing, Guardian, Rebuke"),
  Ranger: names(
    "Quarry, Animal Companion, Keen Senses, Relentless, Scout Ahead, Spot Weakness, Sharpshooter, Trophies",
  ),
  Rogue: names(
    "Expertise, According to Plan, Cunning Actions, Eldritch Affinity, Lurker, Opportunist, Poisoner, Weasel",
  ),
  Sorcerer: names("Sorcery, Eldritch Growth, Maelstrom, Magic Sense, Metamagic, Spelleater, Wisps, Wrath"),
  Warlock: names("Pact, Affliction, Eldritch Weaponry, Knowing Gaze, Otherworldly Form, Ritualist, Visions, Wayfarer"),
  Wizard: names(
    "Spellcraft, Alchemist, Archivist, Component Pouch, Colleagues, Familiar, Mastered Theorem, Specialty School",
  ),
};

export const BACKGROUND_TALENTS = names(
  "Aquatic, Crowd Favorite, Thieves' Cant, Flight, Regeneration, Salt of the Earth, Slippery, Teamwork, Trademark Weapon",
);

export const BACKGROUNDS =
  names(`Charlatan, Clergy, Commoner, Crafter, Drifter, Eccentric, Entertainer, Healer, Hunter, Investigator,
  Mariner, Mystic, Noble, Ragamuffin, Sage, Scoundrel, Trader,
  Warrior`);

export const ARCANA = names(
  "Robe of Pockets, Mask of the Changeling, Healing Potion, Emberfang, Bag of Teeth, Rod of Dreams",
);

/** Each table or crucible, with the number of results in each of its tables. */
export const TABLES = {
  "Weapon Styles": [18],
  Bonds: [6, 6],
  "Other Bond Natures": [21],
  "Story Arcs": [8, 8, 8],
  "Ritual Anchors": [18, 18],
  "Treasures Crucible": [18],
  "Buildings Crucible": [36, 36],
  "Settlements Crucible": [36, 36],
  "Sites Crucible": [36, 36],
  "Dangers Crucible": [36, 36],
  "Curiosities Crucible": [36, 36],
  "Barriers Crucible": [36, 36],
  "Factions Crucible": [36, 36],
  "Spring Months": [6, 6],
  "Spring Details": [12],
  "Spring Weather": [7],
  "Summer Months": [6, 6],
  "Summer Details": [12],
  "Summer Weather": [7],
  "Fall Months": [6, 6],
  "Fall Details": [12],
  "Fall Weather": [7],
  "Winter Months": [6, 6],
  "Winter Details": [12],
  "Winter Weather": [7],
  "Kalthazar Foothills": [7],
  Fenland: [7],
  "Sample Assets": [4, 2, 3],
  "Arcana Functions": [8],
  "Arcana Crucible": [36, 36, 36],
  "Party Concepts": [12],
  "Traits and Desires": [12, 12],
  "Heritage Crucible": [36, 36, 36],
  "Inspiration Method": [18],
  "Song Composition": [10, 10, 10],
  "Frenzy Source": [12],
  Scars: [18],
  "God Domains": [18],
  "Druidic Tells": [36],
  "Herbalism Crucible": [36, 36],
  "Weapon Origin": [18],
  "Martial Arts Style": [36, 36, 36],
  "Tenet Builder": [6, 6, 6],
  "Favorite Traps": [6, 6],
  "Animal Companion": [10, 8],
  "Thieves Guild": [12],
  "Criminal History": [6, 18, 6, 7],
  Sorcery: [8, 8],
  "Wild Surge Crucible": [36, 36],
  "Patron Crucible": [36, 36],
  "Schools of Magic": [8],
  "Theorem Crucible": [36, 36, 36],
  "GM Crucible": [36, 36],
  "Vigilance Examples": [12],
  "Blaster Reactions": [6],
  "Lurker Reactions": [6],
  "Marauder Reactions": [6],
  "Marksman Reactions": [6],
  "Predator Reactions": [6],
  "Skirmisher Reactions": [6],
  "Tactician Reactions": [6],
  "Protector Reactions": [6],
  "Swarmer Reactions": [6],
  "Trickster Reactions": [6],
};
