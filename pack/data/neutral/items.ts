// Items, by the class and level from which a random drop is drawn.

import type { ThemeName } from "../../icons/icon.ts";
import { button, consumable, type ItemValues, icon, item, named, stock } from "../source/index.ts";

/** The stem of its stock icon, and our glyph and theme for it. */
type Look = `${string} ${string} ${ThemeName}`;

/** Gives the builder of the items of one class and level. */
function tier(itemClass: string, level: number, gold: number, ...shared: readonly ItemValues[]) {
  const usual = { itemClass, level, unclassifiedLevel: level, gold, isRandomChoice: true };
  return (
    id: string,
    name: string,
    tip: string,
    abilities: string,
    look: Look,
    ...parts: readonly ItemValues[]
  ) => {
    const [stem, glyph, theme] = look.split(" ");
    const own = { abilities: abilities || undefined, icon: icon(stem, glyph, theme as ThemeName) };
    return item(id, usual, named(name, tip), own, ...shared, ...parts);
  };
}

function lying(folder: string): ItemValues {
  return { model: `Objects\\InventoryItems\\${folder}\\${folder}.mdl` };
}

/** Shares its cooldown with the other items of the group. */
function waitsWith(cooldownGroup: string): ItemValues {
  return { cooldownGroup };
}

const NEVER_DROPPED: ItemValues = { isRandomChoice: false };
const USABLE: ItemValues = { usable: true };
const LATE = stock(1, 120, 440);
const POTION: ItemValues = { model: "Warflow\\Items\\Potion.mdl" };
const AT_ONCE: ItemValues = { ...consumable(), usedOnPickUp: true };
const CLAWS = "ClawsOfAttack claws blood";
const RING = "RingGreen ring nature";

const [permanent1, permanent2, permanent3, permanent4, permanent5, permanent6] = [
  100, 125, 300, 400, 500, 600,
].map((gold, index) => tier("Permanent", index + 1, gold));
const [artifact7, artifact8] = [tier("Artifact", 7, 800), tier("Artifact", 8, 1000)];

const WORN = [
  permanent1(
    "clsd",
    "Night Cloak",
    "Hides its wearer while standing still at night.",
    "Ashm",
    "Cloak cloak shadow",
  ),
  permanent1("rag1", "Soft Slippers", "+3 agility.", "AIa3", "SlippersOfAgility slippers nature"),
  permanent1("rin1", "Scholar's Shawl", "+3 intelligence.", "AIi3", "MantleOfIntelligence cape arcane"),
  permanent1("rst1", "Heavy Gauntlets", "+3 strength.", "AIs3", "GauntletsOfOgrePower gauntlet blood"),

  permanent2(
    "cnob",
    "Silver Circlet",
    "+2 to every attribute.",
    "AIx2",
    "Circlet tiara moon",
    { gold: 175 },
    button(1, 0, "C"),
  ),
  permanent2("gcel", "Quick Gloves", "Attacks 15% faster.", "AIsx", "Glove gloves storm"),
  permanent2("rat6", "Iron Claws", "+6 damage.", "AIt6", CLAWS),
  permanent2("rde1", "Copper Ring", "+2 armour.", "AId2", RING, stock(1, 90)),
  permanent2(
    "stel",
    "Traveller's Staff",
    "Takes its bearer to a friendly unit or building.",
    "AImt",
    "StaffOfTeleportation teleport arcane",
    USABLE,
    NEVER_DROPPED,
    { gold: 150 },
    stock(1, 120, 220),
    waitsWith("AHmt"),
    button(2, 1, "E"),
  ),

  permanent3("evtl", "Lucky Charm", "Dodges 15% of attacks.", "AIev", "Talisman clover nature"),
  permanent3("penr", "Blue Pendant", "+150 mana.", "AImb", "PendantOfEnergy gem-pendant water"),
  permanent3(
    "prvt",
    "Heartstone",
    "+150 life.",
    "AIlf",
    "Periapt heart-necklace blood",
    { gold: 350 },
    button(2, 0, "V"),
  ),
  permanent3("rat9", "Steel Claws", "+9 damage.", "AIt9", CLAWS),
  permanent3("rde2", "Silver Ring", "+3 armour.", "AId3", RING),
  permanent3("rlif", "Mending Ring", "Regains 2 more life a second.", "Arel", "RingSkull skull-ring nature"),
  permanent3(
    "bspd",
    "Swift Boots",
    "+60 speed.",
    "AIms",
    "BootsOfSpeed wingfoot wood",
    { gold: 250 },
    stock(1, 60, 220),
    button(3, 0, "S"),
  ),

  permanent4("belv", "Dancer's Boots", "+6 agility.", "AIa6", "Boots boots nature"),
  permanent4("bgst", "Wrestler's Belt", "+6 strength.", "AIs6", "Belt belt blood"),
  permanent4("ciri", "Sage's Robe", "+6 intelligence.", "AIi6", "RobeOfTheMagi robe arcane"),
  permanent4(
    "lhst",
    "Guardian's Horn",
    "Friends nearby have 1 more armour.",
    "AIad",
    "LionHorn hunting-horn holy",
  ),
  permanent4(
    "afac",
    "Archer's Flute",
    "Friends nearby deal 10% more damage from afar.",
    "AIar",
    "AlleriaFlute flute nature",
  ),
  permanent4(
    "sbch",
    "Bone Rattle",
    "Friends nearby heal by 15% of the damage that they deal hand to hand.",
    "AIav",
    "BoneChimes crossed-bones bone",
  ),
  permanent4(
    "brac",
    "Warding Bracers",
    "Takes a third less damage from spells.",
    "AIsr",
    "RunedBracers bracers arcane",
  ),
  permanent4("rwiz", "Spirit Mask", "Regains mana 50% faster.", "AIrm", "SobiMask tribal-mask water"),

  permanent5(
    "hcun",
    "Thief's Hood",
    "+4 agility and intelligence.",
    "AIa4 AIi4",
    "HoodOfCunning hood shadow",
  ),
  permanent5(
    "hval",
    "Champion's Helm",
    "+4 strength and agility.",
    "AIs4 AIa4",
    "HelmOfValor crested-helmet steel",
  ),
  permanent5(
    "mcou",
    "Captain's Medal",
    "+4 strength and intelligence.",
    "AIs4 AIi4",
    "MedalionOfCourage medal gold",
  ),
  permanent5(
    "ajen",
    "Marching Drum",
    "Friends nearby move 10% and attack 5% faster.",
    "AIae",
    "Janggo djembe wood",
  ),
  permanent5("clfm", "Ember Cloak", "Burns foes nearby for 10 a second.", "AIcf", "CloakOfFlames cloak fire"),
  permanent5("ratc", "Tempered Claws", "+12 damage.", "AItc", CLAWS),
  permanent5("ward", "Battle Drum", "Friends nearby deal 10% more damage.", "AIcd", "Drum drum blood"),
  permanent5(
    "kpin",
    "Thinker's Pipe",
    "Friends nearby regain mana faster.",
    "AIba",
    "PipeOfInsight smoking-pipe arcane",
  ),
  permanent5(
    "crys",
    "Crystal Ball",
    "Shows any area for 10 seconds.",
    "AIta",
    "CrystalBall crystal-ball arcane",
    USABLE,
  ),
  permanent5(
    "lgdh",
    "Black Horn",
    "Friends nearby move and heal faster.",
    "AIau",
    "HornOfDoom horn-internal shadow",
  ),

  permanent6(
    "odef",
    "Grave Orb",
    "+6 damage. Can hit flyers, and raises what it kills.",
    "AIdf",
    "OrbOfDarkness unstable-orb shadow",
  ),
  permanent6("rde3", "Gold Ring", "+4 armour.", "AId4", RING),
  permanent6("pmna", "Sapphire Pendant", "+250 mana.", "AIbm", "PendantOfMana gem-pendant arcane"),
  permanent6("rhth", "Great Heartstone", "+300 life.", "AIl2", "Periapt1 crystal-shine blood"),
  permanent6(
    "ssil",
    "Hushing Staff",
    "Foes in an area cannot cast for 12 seconds.",
    "AIse",
    "StaffOfSilence wizard-staff shadow",
    USABLE,
    waitsWith("ANsi"),
  ),
  permanent6(
    "spsh",
    "Warding Amulet",
    "Stops one hostile spell every 40 seconds.",
    "ANss",
    "SpellShieldAmulet magic-shield holy",
  ),

  artifact7("ratf", "Dragon Claws", "+15 damage.", "AItf", CLAWS),
  artifact7("rde4", "Royal Ring", "+5 armour.", "AId5", RING),
  artifact7(
    "ofro",
    "Frost Orb",
    "+6 damage. Can hit flyers, and slows what it hits.",
    "AIob",
    "OrbOfFrost frozen-orb frost",
  ),
  artifact7(
    "desc",
    "Blinking Dagger",
    "Leaps a short way at once.",
    "AIbk",
    "DaggerOfEscape curvy-knife arcane",
    USABLE,
  ),
  artifact8("ckng", "Old King's Crown", "+5 to every attribute.", "AIx5", "HelmutPurple crown gold"),
  artifact8(
    "modt",
    "Leech Mask",
    "Heals by half the damage that it deals.",
    "AIva",
    "MaskOfDeath skull-mask blood",
  ),
  artifact8(
    "tkno",
    "Master's Tome",
    "Gives a hero a level.",
    "AIlm",
    "TomeRed book-aura fire",
    AT_ONCE,
    lying("tomeBrown"),
    { gold: 1250 },
  ),
];

const charged0 = tier("Charged", 0, 400, consumable());
const [charged2, charged3, charged4, charged5, charged6] = [150, 400, 450, 550, 700].map((gold, index) =>
  tier("Charged", index + 2, gold, consumable()),
);
const FIGURINE = waitsWith("AIfs");

const USED_UP = [
  charged0(
    "pomn",
    "Seer's Potion",
    "Shows the whole map for 5 seconds.",
    "AIrv",
    "PotionOfOmniscience all-seeing-eye arcane",
    POTION,
    LATE,
  ),
  charged0(
    "wshs",
    "Tracking Wand",
    "Keeps a foe in your sight.",
    "Ashs",
    "WandOfShadowSight evil-eyes shadow",
    consumable(2),
    { gold: 150 },
    stock(2, 60),
  ),

  charged2(
    "rej3",
    "Refreshing Potion",
    "Gives 200 life and 75 mana over 30 seconds.",
    "AIp3",
    "RejuvPotion round-potion nature",
    POTION,
    waitsWith("AIrg"),
  ),
  charged2(
    "will",
    "Mirror Wand",
    "Makes a harmless double of a friend.",
    "AIil",
    "Wand fairy-wand arcane",
    consumable(3),
  ),
  charged2(
    "wlsd",
    "Spark Wand",
    "Rings a unit with lightning that hurts all beside it.",
    "AIls",
    "StarWand crystal-wand storm",
    consumable(2),
    stock(1, 90),
  ),
  charged2(
    "wswd",
    "Sentry Wards",
    "Plants an unseen ward that watches for 5 minutes.",
    "AIsw",
    "SentryWard totem wood",
    consumable(2),
    waitsWith("Aeye"),
  ),

  charged3(
    "pghe",
    "Strong Healing Potion",
    "Gives 500 life.",
    "AIh2",
    "PotionGreen health-potion nature",
    POTION,
    waitsWith("AIhe"),
  ),
  charged3(
    "pgma",
    "Strong Mana Potion",
    "Gives 300 mana.",
    "AIm2",
    "PotionBlueBig magic-potion water",
    POTION,
    waitsWith("AIma"),
  ),
  charged3(
    "pnvu",
    "Iron Potion",
    "Cannot be harmed for 15 seconds.",
    "AIvu",
    "GreaterInvulneralbility potion-ball gold",
    POTION,
    LATE,
  ),
  charged3(
    "sror",
    "Scroll of Fury",
    "Friends nearby deal 25% more damage for 45 seconds.",
    "AIrr",
    "SnazzyScrollGreen scroll-unfurled blood",
    LATE,
    waitsWith("Aroa"),
  ),
  charged3(
    "woms",
    "Siphon Wand",
    "Takes 50 mana from a unit.",
    "Aste",
    "WandOfManaSteal lunar-wand water",
    consumable(2),
  ),

  charged4("ankh", "Ankh", "Brings its bearer back to life, once.", "AIrc", "Ankh ankh gold", {
    usable: false,
  }),
  charged4(
    "whwd",
    "Healing Wards",
    "Plants a ward that heals friends for 30 seconds.",
    "AIhw",
    "HealingWard totem-head nature",
    consumable(3),
    waitsWith("Ahwd"),
  ),
  charged4("fgsk", "Book of Bones", "Calls eight skeletons.", "AIfs", "BookOfTheDead evil-book bone"),
  charged4(
    "wcyc",
    "Wind Wand",
    "Lifts a foe out of the fight.",
    "AIcy",
    "WandOfCyclone whirlwind storm",
    consumable(3),
    waitsWith("Acyc"),
  ),
  charged4(
    "hlst",
    "Life Stone",
    "Heals slowly while carried, or gives 500 life at once.",
    "AIh2 Arll",
    "HealthStone emerald nature",
    waitsWith("AIhe"),
  ),
  charged4(
    "mnst",
    "Mana Stone",
    "Restores mana slowly while carried, or gives 300 at once.",
    "AIm2 AIrn",
    "ManaStone saphir water",
    waitsWith("AIma"),
  ),

  charged5(
    "sres",
    "Scroll of Renewal",
    "Gives 300 life and 150 mana to friends nearby.",
    "AIra",
    "ScrollOfHealing scroll-unfurled holy",
    LATE,
  ),
  charged5(
    "pdiv",
    "Saint's Potion",
    "Cannot be harmed for 25 seconds.",
    "AIdv",
    "PotionOfDivinity holy-water holy",
    POTION,
    LATE,
    waitsWith("AHds"),
  ),
  charged5(
    "pres",
    "Renewing Potion",
    "Gives 500 life and 200 mana.",
    "AIre",
    "PotionOfRestoration heart-bottle arcane",
    POTION,
    LATE,
  ),
  charged5(
    "totw",
    "Bear Token",
    "Calls a Bearfolk.",
    "AIff",
    "Stone paw-print wood",
    consumable(3),
    FIGURINE,
  ),
  charged5(
    "fgfh",
    "Hound's Collar",
    "Calls a Demon Hound.",
    "AIfh",
    "SpikedCollar spiked-collar blood",
    FIGURINE,
  ),
  charged5("fgrd", "Drake's Egg", "Calls a Red Drake.", "AIfd", "DrakeEgg dinosaur-egg fire", FIGURINE),
  charged5("fgrg", "Golem Token", "Calls a Rock Golem.", "AIfr", "StoneToken rock-golem stone", FIGURINE),

  charged6("fgdg", "Demon Idol", "Calls a Winged Demon.", "AIfu", "DemonIdol devil-mask blood", FIGURINE),
  charged6(
    "infs",
    "Brimstone",
    "Calls down a Burning Colossus.",
    "AIin",
    "InfernalStone meteor-impact poison",
    FIGURINE,
  ),
  charged6("shar", "Icicle", "Calls an Ice Revenant.", "AIir", "IceShard crystal-cluster frost", FIGURINE),
  charged6(
    "wild",
    "Elder Bear Token",
    "Calls a Bearfolk Elder.",
    "AIuw",
    "AmuletOftheWild bear-head wood",
    FIGURINE,
  ),
  charged6(
    "sand",
    "Scroll of Waking",
    "Six corpses nearby fight again for 40 seconds.",
    "AIan",
    "SnazzyScrollPurple scroll-unfurled shadow",
    LATE,
  ),
  charged6(
    "srrc",
    "Scroll of Return",
    "Brings six dead friends nearby back to life.",
    "AIrs",
    "SnazzyScroll scroll-unfurled gold",
    LATE,
  ),
];

const tome1 = tier("PowerUp", 1, 150, AT_ONCE);
const tome2 = tier("PowerUp", 2, 300, AT_ONCE);
const find = tier("PowerUp", 0, 150, AT_ONCE, NEVER_DROPPED, stock(3, 120));
const rune = tier("PowerUp", 0, 200, AT_ONCE, NEVER_DROPPED, stock(1, 90), lying("runicobject"));
const TOME = "Tome book-cover arcane";
const RUNE = "Rune rune-stone arcane";

const POWER_UPS = [
  tome1("manh", "Tome of Life", "+50 life for good.", "AImh", "Manual book-cover blood", lying("tome"), {
    gold: 200,
  }),
  tome1("tdex", "Tome of Agility", "+1 agility for good.", "AIam", TOME, lying("tomeGreen")),
  tome1("tint", "Tome of Intelligence", "+1 intelligence for good.", "AIim", TOME, lying("tomeBlue")),
  tome1("tstr", "Tome of Strength", "+1 strength for good.", "AIsm", TOME, lying("tomeRed")),
  tome2("tdx2", "Great Tome of Agility", "+2 agility for good.", "AIgm", TOME, lying("tomeGreen")),
  tome2("tin2", "Great Tome of Intelligence", "+2 intelligence for good.", "AItm", TOME, lying("tomeBlue")),
  tome2("tst2", "Great Tome of Strength", "+2 strength for good.", "AInm", TOME, lying("tomeRed")),
  tome2("tpow", "Tome of Wisdom", "+1 to every attribute for good.", "AIxm", TOME, lying("tome")),
  tome2(
    "texp",
    "Veteran's Tome",
    "+100 experience.",
    "AIem",
    "TomeBrown book-cover wood",
    lying("tomeBrown"),
    { gold: 500 },
  ),
  find("gold", "Gold Coins", "250 gold.", "AIgo", "ChestOfGold two-coins gold", lying("PotofGold")),
  find("lmbr", "Lumber", "250 lumber.", "AIlu", "BundleOfLumber wood-pile wood", lying("BundleofLumber")),
  rune("rhe2", "Healing Rune", "Gives 250 life to friends nearby.", "APh2", RUNE),
  rune("rhe3", "Great Healing Rune", "Gives 400 life to friends nearby.", "APh3", RUNE, { gold: 300 }),
  rune("rman", "Mana Rune", "Gives 125 mana to friends nearby.", "APmr", RUNE, { gold: 100 }),
  rune("rres", "Renewing Rune", "Gives 300 life and 150 mana to friends nearby.", "APra", RUNE, {
    gold: 250,
  }),
  rune("rspd", "Speed Rune", "Friends nearby run as fast as can be.", "APsa", RUNE),
  rune(
    "rsps",
    "Warding Rune",
    "Friends nearby each stop one hostile spell.",
    "ANse",
    RUNE,
    { gold: 300 },
    stock(1, 180),
  ),
  rune("rdis", "Cleansing Rune", "Strips spells from all nearby.", "APdi", RUNE, { gold: 75 }, stock(1, 60)),
  rune(
    "rwat",
    "Watching Rune",
    "Leaves a ward that watches this spot.",
    "APwt",
    RUNE,
    { gold: 75 },
    stock(1, 60),
  ),
];

const forSale = (level: number, gold: number) =>
  tier("Purchasable", level, gold, consumable(), NEVER_DROPPED, LATE);
const oddment = (gold: number) => tier("Miscellaneous", 0, gold, NEVER_DROPPED);
const keepsake = tier("Campaign", 0, 200, NEVER_DROPPED, stock(3, 120), { pawnable: false });

const OTHERS = [
  forSale(0, 160)(
    "pclr",
    "Clear Water",
    "Gives 200 mana over 45 seconds.",
    "AIpr",
    "PotionOfClarity water-flask water",
    POTION,
    stock(2, 45),
  ),
  forSale(1, 100)(
    "pinv",
    "Vanishing Potion",
    "Walks unseen for 2 minutes.",
    "AIv1",
    "LesserInvisibility invisible moon",
    POTION,
    waitsWith("AIvi"),
    button(0, 2, "I"),
  ),
  forSale(1, 150)(
    "spro",
    "Scroll of Armour",
    "Friends nearby have 2 more armour for 30 seconds.",
    "AIda",
    "Scroll scroll-unfurled steel",
    stock(2, 120, 440),
    button(1, 1, "R"),
  ),
  forSale(2, 150)(
    "pnvl",
    "Small Iron Potion",
    "Cannot be harmed for 7 seconds.",
    "AIvl",
    "LesserInvulneralbility standing-potion gold",
    POTION,
    waitsWith("AIvu"),
    { isRandomChoice: true },
    button(2, 2, "N"),
  ),
  forSale(3, 300)(
    "tret",
    "Tome of Forgetting",
    "A hero may choose all skills anew.",
    "Aret",
    "TomeOfRetraining open-book moon",
    button(3, 1, "O"),
  ),
  oddment(125)(
    "fgun",
    "Flare Gun",
    "Lights up any area for 45 seconds.",
    "AIfa",
    "FlareGun firework-rocket fire",
    consumable(3),
    stock(2, 45),
  ),
  oddment(225)(
    "gobm",
    "Land Mines",
    "Buries a mine that bursts under foes.",
    "AIpm",
    "LandMines land-mine steel",
    consumable(3),
    stock(3, 120),
  ),
  oddment(200)(
    "tels",
    "Night Glass",
    "Sees as far by night as by day.",
    "AIuv",
    "Telescope spyglass moon",
    stock(3, 120),
  ),
  oddment(1000)(
    "nspi",
    "Spellproof Necklace",
    "Spells cannot touch its wearer.",
    "AImx",
    "Necklace necklace holy",
  ),
  oddment(1000)(
    "flag",
    "Flag",
    "Falls where its bearer does.",
    "AIfm",
    "HumanCaptureFlag flying-flag steel",
    lying("HumanCaptureFlag"),
    { dropsOnDeath: true },
  ),
  // Patches after 1.27 added this one. It takes the figures of the drum above.
  oddment(500)("war2", "Battle Drum", "Friends nearby deal 10% more damage.", "AIcd", "Drum drum blood"),
  oddment(650)(
    "shen",
    "Charmed Shield",
    "+2 armour and +50 life.",
    "AId2 AIlz",
    "ThoriumArmor round-shield arcane",
  ),
  oddment(1400)(
    "frgd",
    "Winter Blade",
    "+5 damage and armour, and slows what it hits.",
    "AIft AId5",
    "ThoriumMelee ice-spear frost",
  ),
  oddment(3350)(
    "shhn",
    "General's Shield",
    "+8 armour. Friends nearby deal 10% more damage.",
    "AId8 AIcd",
    "GeneralsShield bordered-shield gold",
  ),
  oddment(3500)(
    "blba",
    "Bulwark Plate",
    "+7 armour. Friends nearby have 1 more.",
    "AId7 AIad",
    "ArmorOfBlades breastplate steel",
  ),
  oddment(200)("gemt", "Seer's Gem", "Shows invisible units nearby.", "Adt1", "Gem emerald nature"),
  oddment(2000)(
    "asbl",
    "Poisoned Dagger",
    "+5 damage, and slows what it hits with poison.",
    "AIsz AItj",
    "DaggerOfEscape plain-dagger shadow",
  ),
  oddment(4200)(
    "hbth",
    "Helm of Fury",
    "+4 strength and agility. Use it to attack faster for a time, and take more damage.",
    "AIxk AIa4 AIs4",
    "HelmOfFury horned-helm blood",
    USABLE,
    waitsWith("Absk"),
  ),
  forSale(0, 75)(
    "vamp",
    "Leech Draught",
    "For a time its drinker deals more damage, and gains life by it.",
    "AIpv",
    "PotionOfVampirism heart-bottle blood",
    POTION,
    consumable(),
    stock(2, 45),
    NEVER_DROPPED,
  ),
  forSale(2, 200)(
    "sneg",
    "Staff of Undoing",
    "Strips spells from all in an area.",
    "AIds",
    "StaffOfNegation crescent-staff arcane",
    USABLE,
    { charges: 0, perishable: false },
    stock(2, 120),
    NEVER_DROPPED,
  ),
  keepsake("kygh", "Pale Key", "Opens something.", "", "GhostKey skeleton-key moon"),
  keepsake("engs", "Glowing Gem", "Someone must want it.", "", "EnchantedGemstone cut-diamond arcane"),
  keepsake("phlt", "Fine Loot", "Looks valuable.", "", "FineLoot open-treasure-chest gold", { gold: 500 }),
  keepsake("wolg", "Peg Leg", "Someone must miss it.", "", "WirtsOtherLeg wood-club wood"),
  keepsake(
    "shwd",
    "Bright Herb",
    "A rare plant.",
    "",
    "ShimmerWeed herbs-bundle nature",
    lying("Shimmerweed"),
    { usedOnPickUp: true },
  ),
];

export const ITEMS = [WORN, USED_UP, POWER_UPS, OTHERS].flat();
