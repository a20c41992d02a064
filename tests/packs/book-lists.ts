/** What Preview 5.3 lists, by role and by tier. */
const names = (list) => list.split(/;\s+/);

export const MONSTERS = {
  blaster: names(`Dragon; Elemental, Water; Genie; Giant, Storm; Hag, Storm; Mephit; Naga; Phoenix; Undead, Ghost`),
  brute: names(`Carcass Crawler; Chimera; Cyclops; Demon, Vrock; Devil, Horned; Dire Bear; Dire Crab; Elemental, Earth;
    Elemental, Fire; Ettin; Fey, Satyr; Gelatinous Cube; Gibbering Mouther; Golem; Gorgon; Giant, Hill;
    Hydra; Minotaur; Nightmare; Ochre Jelly; Ogre; Otyugh; Owlbear; Roc; Shambling Mound; Troll;
    Undead, Ghast; Undead, Wight; Undead, Wraith; Yeti`),
  lurker: names(`Basilisk; Devil, Barbed; Dire Crocodile; Grick; Giant, Fire; Giant, Frost; Land Shark; Mimic; Roper`),
  marksman: names(`Manticore`),
  predator: names(`Behir; Chuul; Dire Eagle; Dire Shark; Griffon; Hell Hound; Remorhaz; Wyvern`),
  protector: names(`Couatl; Fey, Dryad; Gargoyle; Hippogriff; Pegasus; Unicorn`),
  skirmisher: names(`Dire Centipede; Fey, Redcap; Rustmaw; Undead, Vampire`),
  swarmer: names(`Cockatrice`),
  tactician:
    names(`Demon, Balor; Devil, Chain; Dire Spider; Dire Wolf; Ettercap; Hag, Sea; Kraken; Sphinx; Underscourge;
    Undead, Lich`),
  trickster:
    names(`Demon, Glabrezu; Devil, Imp; Dislocation Beast; Doppelganger; Elemental, Air; Fey, Faery; Hag, Night;
    Hag, Swamp; Lamia; Medusa; Rakshasa; Will-o'-Wisp`),
};

export const REUSABLE_ARCANA = {
  minor: names(`Everflame Glove; Axe of the Silent Grave; Chitterfang Pendant; Loyal Spear; Magebane Shield;
    Mask of the Changeling; Poisonheart Choker; Springheel Jumpers; Starlight Flask; Lupine Cloak;
    Cozy Ring; Whisperknife`),
  major: names(`1000 Eye Circlet; Basilisk Eye Charm; Coin of the Roads; Crystalshard Sprig; Emberfang; Hovelsack;
    Robe of Pockets; Seeker's Compass; Siphon Whip; Spiderfriend Wand; Shimmershot Bow; Verdant Shield;
    Wavewalkers; Knockers`),
  mythic: names(`Bracelet of Blasting; Bugsnax; Crown of Stars; Discordant Flute; Fortune Ring; Gauntlets of the Storm;
    Gnarlstaff; Kaleidoscope Rod; Lich Skull; Ship in a Bottle; Spiritbinding Box; Staff of Mischief;
    Angelblade; Mirror Gaol`),
};

export const EXPENDABLE_ARCANA = {
  trivial: names(`Jar of Mischief; Twilight Candle`),
  minor: names(`Healing Potion; Portalscope`),
  major: names(`Aetheric Elixir; Simulacrum Seed; Rune of Destruction`),
  mythic: names(`Bottled Wish`),
};
