import {
  ANY_RANGE,
  aura,
  CHANNELLED,
  chases,
  LIVING_FOES,
  markers,
  morph,
  passiveSkill,
  skillButton,
  spell,
  status,
  summonedStatus,
} from "../common/ability-kinds.ts";
import {
  ability,
  areaEffect,
  buff,
  data,
  heroAbility,
  icon,
  lasts,
  named,
  passiveIcon,
  ultimate,
  undo,
} from "../source/index.ts";

const PALADIN = [
  heroAbility(
    "AHhb",
    named("Holy Light", "Heals a living friend for {life}, or harms an undead foe for half of that."),
    { ...skillButton(0, "T"), ...spell("holybolt", 65, 5, 800), icon: icon("HolyBolt", "sunbeams", "holy") },
    { targets: "air ground organic notself invu vuln nonancient" },
    data({ "A life": [200, 400, 600] }),
  ),
  heroAbility(
    "AHds",
    named("Divine Shield", "Nothing can harm the Paladin for {duration} seconds."),
    { ...skillButton(1, "D"), ...spell("divineshield", 25, [35, 50, 65]), ...lasts([15, 30, 45]) },
    { icon: icon("DivineIntervention", "aura", "holy"), targets: "invu vuln", buffs: "BHds" },
    undo(
      "undivineshield",
      "End Divine Shield",
      "Drops the shield.",
      icon("DivineShieldOff", "aura", "stone"),
    ),
  ),
  status("BHds", "Divine Shield", "Nothing can harm it.", "DivineIntervention"),
  heroAbility(
    "AHad",
    named("Devotion Aura", "Friends nearby gain {armor} armour."),
    { ...passiveSkill(2, "V"), ...aura("BHad"), icon: passiveIcon("Devotion", "cross-shield", "holy") },
    data({ "A armor": [1.5, 3, 4.5] }),
  ),
  status("BHad", "Devotion Aura", "It has more armour.", "Devotion"),
  ultimate(
    "AHre",
    named("Resurrection", "Brings {count} fallen friends nearby back to life."),
    { ...skillButton(3, "R"), ...spell("resurrection", 200, 240, 400), area: 900 },
    { icon: icon("Resurrection", "angel-wings", "holy"), targets: "air ground dead friend" },
    data({ "A count": 6 }),
  ),
];

const ARCHMAGE = [
  heroAbility(
    "AHbz",
    named("Blizzard", "Calls down {waves} waves of ice, each dealing {damage} damage to all beneath."),
    { ...skillButton(0, "B"), ...spell("blizzard", 75, 6, 800), ...CHANNELLED, castTime: 1, area: 200 },
    { icon: icon("Blizzard", "snowing", "frost"), buffs: "BHbd BHbz", effects: "XHbz" },
    data({ "A waves": [6, 8, 10], "B damage": [30, 40, 50], "C shards": [6, 7, 10] }),
    data({ "D toBuildings": 0.5, "F mostPerWave": [150, 200, 250] }),
  ),
  status("BHbd", "Blizzard", "Ice is falling on it.", "Blizzard"),
  buff("BHbz", named("Calling a Blizzard")),
  areaEffect("XHbz", named("Blizzard")),
  heroAbility(
    "AHwe",
    named("Water Elemental", "Summons a creature of water to fight for {duration} seconds."),
    { ...skillButton(1, "W"), ...spell("waterelemental", 125, 20), ...lasts(60), area: 200 },
    { icon: icon("SummonWaterElemental"), unitTypes: ["hwat", "hwt2", "hwt3"], buffs: "BHwe" },
    data({ "A count": 1 }),
  ),
  summonedStatus("BHwe", "Water Elemental", "SummonWaterElemental"),
  heroAbility(
    "AHab",
    named("Brilliance Aura", "Friends nearby regain {mana} more mana a second."),
    { ...passiveSkill(2, "R"), ...aura("BHab"), icon: passiveIcon("Brilliance", "enlightenment", "water") },
    data({ "A mana": [0.75, 1.5, 2.25] }),
  ),
  status("BHab", "Brilliance Aura", "It regains mana faster.", "Brilliance"),
  ultimate(
    "AHmt",
    named("Mass Teleport", "Carries the Archmage and up to {count} of your units to a friend on the ground."),
    { ...skillButton(3, "T"), ...spell("massteleport", 100, 20, ANY_RANGE), area: 700 },
    { icon: icon("MassTeleport", "teleport", "arcane") },
    { targets: "ground structure vuln invu player neutral ally" },
    data({ "A count": 24, "B delay": 3, "C clusters": true }),
  ),
];

const MOUNTAIN_KING = [
  heroAbility(
    "AHtb",
    named("Storm Bolt", "Throws a hammer that deals {damage} damage and stuns for {duration} seconds."),
    { ...skillButton(0, "T"), ...spell("thunderbolt", 75, 9, 600), ...lasts(5, 3), buffs: "BPSE" },
    { icon: icon("StormBolt", "flat-hammer", "storm"), targets: `${LIVING_FOES} debris` },
    { animationTags: "spell throw" },
    chases("Abilities\\Spells\\Human\\StormBolt\\StormBoltMissile", 1000),
    data({ "A damage": [100, 225, 350] }),
  ),
  heroAbility(
    "AHtc",
    named("Thunder Clap", "Deals {damage} damage to the foes around, and slows them by {move%}."),
    { ...skillButton(1, "C"), ...spell("thunderclap", 90, 6), ...lasts(5, 3), area: [250, 300, 350] },
    { icon: icon("Thunderclap", "sonic-lightning", "storm"), targets: "ground neutral organic" },
    { buffs: "BHtc", animationTags: "spell slam" },
    data({ "A damage": [60, 100, 140], "C move": 0.5, "D attack": 0.5 }),
  ),
  status("BHtc", "Thunder Clap", "It moves and attacks slowly.", "Thunderclap"),
  heroAbility(
    "AHbh",
    named("Bash", "Each blow has a {chance}% chance to stun, and to deal {damage} more damage."),
    { ...passiveSkill(2, "B"), icon: passiveIcon("Bash", "hammer-break", "steel"), order: "bash" },
    { ...lasts(2, 1), targets: "ground air", buffs: "BPSE" },
    data({ "A chance": [20, 30, 40], "C damage": 25 }),
  ),
  ultimate(
    "AHav",
    named(
      "Avatar",
      "Gains {armor} armour, {life} life, {damage} damage and spell immunity for {duration} seconds.",
    ),
    { ...skillButton(3, "V"), ...spell("avatar", 150, 180), ...lasts(60) },
    { icon: icon("AvatarOn", "giant", "stone") },
    data({ "A armor": 5, "B life": 500, "C damage": 20 }),
  ),
  status("BHav", "Avatar", "It is a giant, and spells do not affect it.", "Avatar"),
];

const DRAIN_BUFFS = "Bdcb Bdcl Bdcm Bdtb Bdtl Bdtm Bdbb Bdbl Bdbm";

const BLOOD_MAGE = [
  heroAbility(
    "AHfs",
    named(
      "Flame Strike",
      "Raises a pillar of fire that deals {damage} damage three times a second, then smoulders.",
    ),
    { ...skillButton(0, "F"), ...spell("flamestrike", 135, 10, 800), ...lasts(9, 2.67), castTime: 1.33 },
    { icon: icon("WallOfFire", "fire-zone", "fire"), area: 200, buffs: "BHfs", effects: "XHfs" },
    { targets: "ground enemy neutral friend structure self tree debris", animationTags: "spell channel" },
    data({ "A damage": [15, 26.666, 36.666], "B interval": 0.33, "C lateDamage": [4, 6, 8] }),
    data({ "D lateInterval": 1, "E toBuildings": 0.75, "F mostDamage": [90, 160, 220] }),
  ),
  status("BHfs", "Flame Strike", "It is burning.", "WallOfFire"),
  areaEffect("XHfs", named("Flame Strike")),
  heroAbility(
    "AHbn",
    named("Banish", "For {duration} seconds a unit is slow, cannot attack, and feels only magic."),
    { ...skillButton(1, "B"), ...spell("banish", [75, 60, 50], 0, 800), ...lasts([12, 15, 18], [4, 5, 6]) },
    { icon: icon("Banish", "spectre", "poison"), targets: "air ground nonsapper organic", buffs: "BHbn" },
    data({ "A slowing": 0.5 }),
  ),
  status("BHbn", "Banish", "It cannot attack. Only magic harms it, and more than usual.", "Banish"),
  heroAbility(
    "AHdr",
    named("Siphon Mana", "Draws {drained} mana a second from a foe, or gives {given} to a friend."),
    { ...skillButton(2, "N"), ...spell("drain", 10, 6, 600), ...lasts(6), area: 800 },
    { icon: icon("ManaDrain", "energy-arrow", "water"), targets: "air ground organic notself" },
    { buffs: DRAIN_BUFFS, lightning: "DRAB DRAL DRAM" },
    data({ "B drained": [15, 30, 45], "C interval": 1, "E given": [30, 60, 90] }),
    data({ "H overfillFactor": 1, "I overfillDecay": 3 }),
  ),
  ...markers(DRAIN_BUFFS, "Drain"),
  ultimate(
    "AHpx",
    named("Phoenix", "Summons a bird of fire that burns itself up, and hatches again from its egg."),
    { ...skillButton(3, "X"), ...spell("summonphoenix", 175, 180), icon: icon("MarkOfFire") },
    { area: 200, unitTypes: "hphx" },
    data({ "A count": 1 }),
  ),
  ability(
    "Aphx",
    named("Rebirth"),
    { ...lasts(0.5, 10), castTime: 0.7 },
    morph("hphx", "hpxe", 7),
    data({ "C climbTime": 0.5, "D landingDelay": 0.5 }),
  ),
  ability(
    "Apxf",
    named("Phoenix Fire"),
    { ...lasts(10, 7), cooldown: 0.5, area: 600, targets: "ground air enemy" },
    chases("Abilities\\Weapons\\PhoenixMissile\\Phoenix_Missile_mini", 900),
    data({ "A damage": 20, "B damagePerSecond": 2 }),
  ),
];

export const HUMAN_HERO_ABILITIES = [...PALADIN, ...ARCHMAGE, ...MOUNTAIN_KING, ...BLOOD_MAGE];
