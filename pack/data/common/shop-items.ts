// What the four races' shops sell, each item with its ability.

import {
  type AbilityValues,
  areaEffect,
  buff,
  button,
  consumable,
  data,
  type ItemValues,
  icon,
  item,
  itemAbility,
  lasts,
  named,
  stock,
} from "../source/index.ts";
import { ANY_RANGE, chases, FOES, FRIENDS, LIVING_FRIENDS, SEES_ALL, status } from "./ability-kinds.ts";

/** Seconds into a match before a neutral shop has the better goods. */
const LATE_STOCK = 440;

function ware(id: string, ...parts: readonly ItemValues[]) {
  return item(id, { itemClass: "Purchasable" }, ...parts);
}

/** Healing over time, which a blow breaks off. */
function regeneration(id: string, ...parts: readonly AbilityValues[]) {
  return itemAbility(
    id,
    named("Regeneration"),
    { code: "AIrg", buffs: "BIrg BIrl BIrm" },
    data({ "E endsWhenStruck": true }),
    ...parts,
  );
}

const RESTORATIVES = [
  ware(
    "phea",
    named("Potion of Healing", "Restores 250 life."),
    { ...consumable(), ...button(0, 1, "P"), ...stock(3, 120, LATE_STOCK), gold: 150, requires: "TWN2" },
    { icon: icon("PotionGreenSmall", "health-potion", "nature"), abilities: "AIh1", cooldownGroup: "AIhe" },
    { level: 1, unclassifiedLevel: 3, priority: 74 },
  ),
  itemAbility("AIh1", named("Heal"), { code: "AIhe", cooldown: 20, range: 100 }, data({ "A life": 250 })),
  ware(
    "pman",
    named("Potion of Mana", "Restores 150 mana."),
    { ...consumable(), ...button(1, 1, "M"), ...stock(2, 120, LATE_STOCK), gold: 200, requires: "TWN2" },
    { icon: icon("PotionBlueSmall", "magic-potion", "water"), abilities: "AIm1", cooldownGroup: "AIma" },
    { level: 1, priority: 66 },
  ),
  itemAbility(
    "AIm1",
    named("Restore Mana"),
    { code: "AIma", cooldown: 20, range: 100 },
    data({ "A mana": 150 }),
  ),
  ware(
    "shea",
    named("Scroll of Healing", "Restores 150 life to the friends nearby."),
    { ...consumable(), ...button(1, 2, "H"), ...stock(2, 120, LATE_STOCK), gold: 250, requires: "unp2" },
    {
      icon: icon("ScrollOfTownPortal", "scroll-unfurled", "holy"),
      abilities: "AIha",
      level: 2,
      priority: 73,
    },
  ),
  itemAbility(
    "AIha",
    named("Heal All"),
    { targets: LIVING_FRIENDS, cooldown: 25, area: 600, range: 250 },
    data({ "A life": 150 }),
  ),

  ware(
    "sreg",
    named("Scroll of Regeneration", "Friends nearby heal 225 life over 45 seconds, unless struck."),
    { ...consumable(), ...button(0, 0, "R"), ...stock(2, 90), gold: 100, priority: 70 },
    { icon: icon("ScrollOfRegenerationGreen", "tied-scroll", "nature"), abilities: "AIsl" },
  ),
  regeneration(
    "AIsl",
    { ...lasts(45), area: 600, targets: LIVING_FRIENDS },
    data({ "A life": 225, "D needsNoTarget": true }),
  ),
  ware(
    "hslv",
    named("Healing Salve", "A friend heals 400 life over 45 seconds, unless struck. Has 3 uses."),
    { ...consumable(3), ...button(0, 0, "H"), ...stock(2, 60), gold: 100, level: 1, priority: 82 },
    { icon: icon("HealingSalve", "covered-jar", "nature"), abilities: "AIrl", cooldownGroup: "AIrg" },
  ),
  regeneration("AIrl", { ...lasts(45), range: 500, targets: LIVING_FRIENDS }, data({ "A life": 400 })),
  ware(
    "plcl",
    named("Lesser Clarity Potion", "Restores 100 mana over 30 seconds, unless the hero is struck."),
    { ...consumable(), ...button(1, 0, "C"), ...stock(2, 30), gold: 70, priority: 57 },
    { icon: icon("LesserClarityPotion", "vial", "frost"), abilities: "AIpl", cooldownGroup: "AIpr" },
  ),
  regeneration("AIpl", lasts(30), data({ "B mana": 100, "D needsNoTarget": true })),
  buff("BIrg", named("Rejuvenation", "It regains life and mana until it is struck."), {
    icon: icon("GreaterRejuvScroll", "tied-scroll", "arcane"),
  }),
  status("BIrl", "Regeneration", "It heals until it is struck.", "HealingSalve"),
  buff("BIrm", named("Clarity", "It regains mana until it is struck."), {
    icon: icon("PotionOfClarity", "round-bottom-flask", "frost"),
  }),
];

const RESCUABLE = "ground air vuln invu player neutral";
/** Halls, altars, other producers, and the rest. */
const ANY_BUILDING = 15;

const TOOLS = [
  ware(
    "stwp",
    named("Scroll of Town Portal", "Carries the hero and the troops nearby to a friendly hall."),
    { ...consumable(), ...button(2, 1, "T"), ...stock(2, 120, LATE_STOCK), gold: 350, requires: "TWN2" },
    { icon: icon("ScrollUber", "magic-portal", "water"), abilities: "AItp", level: 2, priority: 123 },
  ),
  itemAbility(
    "AItp",
    named("Town Portal"),
    { targets: "structure vuln invu", castTime: 5, area: 1100, range: ANY_RANGE },
    data({ "A count": 90, "B clusters": true }),
  ),
  ware(
    "shas",
    named("Scroll of Speed", "Friends nearby run at full speed for 10 seconds."),
    { ...consumable(), ...button(2, 0, "S"), ...stock(1, 60), gold: 50, level: 1, priority: 34 },
    { icon: icon("ScrollOfHaste", "wingfoot", "gold"), abilities: "AIsa", cooldownGroup: "AIsp" },
  ),
  itemAbility(
    "AIsa",
    named("Haste"),
    { ...lasts(10), targets: FRIENDS, cooldown: 60, area: 600, buffs: "Bspe" },
    data({ "A speed": 2 }),
  ),
  status("Bspe", "Haste", "It runs at full speed.", "ScrollOfHaste"),
  ware(
    "mcri",
    named("Clockwork Critter", "Releases a scout that foes take for a harmless animal."),
    { ...consumable(), ...button(2, 0, "E"), ...stock(2, 60), gold: 50, level: 1 },
    { icon: icon("MechanicalCritter", "clockwork", "gold"), abilities: "Amec" },
  ),
  itemAbility("Amec", named("Clockwork Critter"), { area: 200, buffs: "Bmec" }, data({ "A count": 1 })),
  buff("Bmec", named("Clockwork Critter")),
  ware(
    "rnec",
    named("Rod of Necromancy", "Raises two skeletons from a corpse. Has 4 uses."),
    { ...consumable(4), ...button(0, 0, "R"), ...stock(1, 60), gold: 150, level: 1, priority: 86 },
    { icon: icon("RodOfNecromancy", "skull-staff", "shadow"), abilities: "AIrd" },
  ),
  itemAbility(
    "AIrd",
    named("Raise Dead"),
    { ...lasts(65), targets: "dead", cooldown: 22, area: 900, range: 600, unitTypes: "uske", buffs: "Brai" },
    data({ "A count": 2, "C skeleton": "uske" }),
  ),
  ware(
    "dust",
    named("Revealing Dust", "Shows the invisible foes nearby for 20 seconds. Has 2 uses."),
    { ...consumable(2), ...button(3, 0, "D"), ...stock(1, 60), gold: 75, level: 1 },
    { icon: icon("DustOfAppearance", "powder-bag", "arcane"), abilities: "AItb", itemClass: "Miscellaneous" },
  ),
  itemAbility(
    "AItb",
    named("Revealing Dust"),
    { ...lasts(20), targets: `${FOES} ward vuln invu`, cooldown: 20, area: 1000, buffs: "Bdet" },
    data({ "A detects": SEES_ALL }),
  ),
  status("Bdet", "Revealed", "It cannot hide.", "DustOfAppearance"),
  ware(
    "skul",
    named("Blighted Skull", "Makes a patch of blight to build on."),
    { ...consumable(), ...button(2, 0, "K"), ...stock(2, 60), gold: 50, level: 1, requires: "ugrv" },
    { icon: icon("SacrificialSkull", "desert-skull", "poison"), abilities: "Ablp" },
  ),
  itemAbility(
    "Ablp",
    named("Place Blight"),
    { ...lasts(0.08), area: 350, range: 500 },
    data({ "A growth": 64, "B spreads": true }),
  ),
  ware(
    "moon",
    named("Moonstone", "Makes it night for 30 seconds."),
    { ...consumable(), ...button(0, 0, "N"), ...stock(1, 90), gold: 50, level: 1, priority: 1 },
    { icon: icon("MoonStone", "eclipse", "moon"), abilities: "AIct" },
  ),
  itemAbility("AIct", named("False Night"), { duration: 30, cooldown: 70, effects: "XIct" }),
  areaEffect("XIct", named("False Night")),
  ware(
    "pams",
    named("Anti-magic Potion", "Spells do not affect the hero for 15 seconds."),
    { ...consumable(), ...button(1, 2, "A"), ...stock(2, 120), gold: 100, priority: 56, requires: "etoe" },
    { icon: icon("SnazzyPotion", "spiral-bottle", "poison"), itemClass: "Miscellaneous" },
    { abilities: "AIxs", cooldownGroup: "Aami" },
  ),
  itemAbility(
    "AIxs",
    named("Anti-magic Shell"),
    { code: "Aami", order: "antimagicshell", ...lasts(15), targets: "air ground", cooldown: 30 },
    { buffs: "Bams Bam2" },
    data({ "B magicReduction": 10 }),
  ),
  ware(
    "ssan",
    named("Staff of Sanctuary", "Sends a unit home, where it rests until it has healed."),
    { ...button(1, 2, "N"), usable: true, gold: 250, priority: 3, requires: "hcas" },
    { icon: icon("StaffOfSanctuary", "winged-scepter", "holy"), abilities: "ANsa" },
  ),
  itemAbility(
    "ANsa",
    named("Sanctuary"),
    { targets: RESCUABLE, cooldown: 45, range: 700, buffs: "BNsa" },
    data({ "A buildings": ANY_BUILDING, "B heroDelay": 1, "C unitDelay": 5 }),
    data({ "D magicReduction": 10, "E life": 15 }),
  ),
  status("BNsa", "Sanctuary", "It rests until it has healed.", "StaffOfSanctuary"),
  ware(
    "spre",
    named("Staff of Preservation", "Sends a unit home."),
    { ...button(3, 1, "E"), usable: true, gold: 150, priority: 4, requires: "etoa" },
    { icon: icon("StaffOfPreservation", "crescent-staff", "moon"), itemClass: "Miscellaneous" },
    { abilities: "ANpr" },
  ),
  itemAbility(
    "ANpr",
    named("Preservation"),
    { targets: RESCUABLE, cooldown: 30, range: 700 },
    data({ "A buildings": ANY_BUILDING }),
  ),
];

function orb(id: string, name: string, effectTip: string, hotkey: string, ...parts: readonly ItemValues[]) {
  const longTip = `Adds 5 damage, and lets the hero hit flyers. ${effectTip}`;
  return item(id, { name, longTip, ...button(0, 2, hotkey), itemClass: "Miscellaneous", level: 3 }, ...parts);
}

const ORB_ATTACK: AbilityValues = {
  targets: "ground air ward",
  data: { "A damage": 5, "E enabledWeapon": 2 },
};

const ORBS = [
  orb(
    "ofir",
    "Orb of Fire",
    "Hits splash.",
    "F",
    { gold: 275, unclassifiedLevel: 7, priority: 95, requires: "hcas" },
    { icon: icon("OrbOfFire", "burning-round-shot", "fire"), abilities: "AIfb" },
  ),
  itemAbility(
    "AIfb",
    named("Fire Attack"),
    ORB_ATTACK,
    { area: 140 },
    chases("Abilities\\Weapons\\FireBallMissile\\FireBallMissile"),
  ),
  orb(
    "oli2",
    "Orb of Lightning",
    "Hits may purge.",
    "L",
    { gold: 375, priority: 91, requires: "ofrt" },
    { icon: icon("OrbOfLightning", "ball-glow", "storm"), abilities: "AIll" },
  ),
  itemAbility(
    "AIll",
    named("Lightning Attack"),
    ORB_ATTACK,
    { code: "AIsb", unitTypes: "AIpg" },
    chases("Abilities\\Weapons\\FarseerMissile\\FarseerMissile"),
    data({ "B unitChance": 35, "C heroChance": 10, "D summonedChance": 35 }),
  ),
  itemAbility(
    "AIpg",
    named("Purge"),
    { code: "Aprg", order: "purge", ...lasts(15, 5), range: 700 },
    { targets: "air ground ward", buffs: "Bprg" },
    data({ "A recoverySteps": 5, "C damage": 150, "D unitPause": 3, "E heroPause": 1 }),
  ),
  orb(
    "ocor",
    "Orb of Corruption",
    "Hits take away 5 armour.",
    "B",
    { gold: 375, unclassifiedLevel: 7, priority: 93, requires: "unp2" },
    { icon: icon("OrbOfCorruption", "evil-moon", "shadow"), abilities: "AIcb" },
  ),
  itemAbility(
    "AIcb",
    named("Corrupting Attack"),
    ORB_ATTACK,
    { ...lasts(5), buffs: "BIcb" },
    chases("Abilities\\Spells\\Items\\OrbCorruption\\OrbCorruptionMissile"),
    data({ "B armor": 5 }),
  ),
  status("BIcb", "Corruption", "It has less armour.", "OrbOfCorruption"),
  orb(
    "oven",
    "Orb of Venom",
    "Hits poison.",
    "V",
    { gold: 325, unclassifiedLevel: 7, priority: 94, requires: "etoe" },
    { icon: icon("OrbOfVenom", "dripping-goo", "poison"), abilities: "AIpb Apo2" },
  ),
  itemAbility(
    "AIpb",
    named("Venom Attack"),
    ORB_ATTACK,
    { targets: "ground air organic" },
    chases("Abilities\\Spells\\Items\\OrbVenom\\OrbVenomMissile"),
  ),
  itemAbility(
    "Apo2",
    named("Venom"),
    { ...lasts(6), targets: "ground air organic", buffs: "BIpb BIpd" },
    data({ "A damage": 9, "D stacking": 1 }),
  ),
  status("BIpb", "Venom", "It is losing life.", "OrbOfVenom"),
  status("BIpd", "Venom", "It is losing life.", "OrbOfVenom"),
];

export const SHOP_ITEMS = [...RESTORATIVES, ...TOOLS, ...ORBS];
