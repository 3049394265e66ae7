// The skills of the heroes for hire, each beside the weaker copies that creeps and items have.

import { FOES, LIVING_FOES } from "../../common/ability-kinds.ts";
import {
  type AbilityValues,
  ability,
  autocast,
  button,
  data,
  heroAbility,
  icon,
  lasts,
  named,
  passiveIcon,
  ultimate,
  undo,
} from "../../source/index.ts";
import {
  aimed,
  around,
  costs,
  FIRST,
  FOURTH,
  flies,
  GROUND_FOES,
  kind,
  leaves,
  like,
  NO_LIMIT,
  ON_ITEM,
  SECOND,
  skill,
  ULTIMATE,
} from "./spell-source.ts";

const SUMMONING = { area: 200, ...lasts(70), ...data({ "A count": 1 }) };
const WAVE_ART = "Spells\\Other\\BreathOfFire\\BreathOfFireMissile";

const ALCHEMIST = [
  heroAbility(
    "ANhs",
    named("Healing Spray", "Sprays {waves} waves of mist, each healing {healing} life to all in an area."),
    button(0, 2, "E"),
    { order: "healingspray", icon: icon("HealingSpray", "spray", "nature") },
    costs(75),
    aimed("air ground organic", 800, 250),
    leaves("BNhs", "XNhs"),
    data({
      "A healing": [40, 55, 70],
      "B interval": 1,
      "C missiles": 6,
      "D mostHealing": [280, 385, 490],
      "E buildingFactor": 1,
      "F waves": [3, 4, 5],
    }),
  ),
  heroAbility(
    "ANcr",
    named(
      "Battle Tonic",
      "For {heroDuration} seconds he moves {moveBonus%} and attacks {attackBonus%} faster.",
    ),
    button(1, 2, "R"),
    {
      order: "chemicalrage",
      icon: icon("ChemicalRage", "fizzing-flask", "arcane"),
      targets: "self",
      unitTypes: ["Nalm", "Nal2", "Nal3"],
    },
    costs(25, 30),
    lasts(0.35, 15),
    leaves("BNcr"),
    data({
      "A normalForm": "Nalc",
      "B morphFlags": 1,
      "E moveBonus": 0.5,
      "F attackBonus": [0.25, 0.75, 1.25],
    }),
  ),
  heroAbility(
    "ANab",
    named(
      "Acid Flask",
      "Takes {armorLoss} armour from foes in an area, and burns the target for {damage} a second.",
    ),
    button(2, 2, "B"),
    { order: "acidbomb", icon: icon("AcidBomb", "acid-tube", "poison") },
    costs(75, 12),
    aimed(LIVING_FOES, 700, 200),
    lasts(15),
    leaves("BNab"),
    flies("Spells\\Other\\AcidBomb\\BottleMissile", 700),
    data({
      "C armorLoss": [3, 4, 5],
      "D damage": [5, 10, 15],
      "E splashDamage": [3, 6.5, 10],
      "F interval": 1,
    }),
  ),
  ultimate(
    "ANtm",
    named(
      "Turn to Gold",
      "Kills a unit of up to level {highestLevel}, and gives you {goldFactor%} of its price.",
    ),
    button(3, 2, "T"),
    { order: "transmute", icon: icon("Transmute", "gold-bar", "gold") },
    costs(150, 45),
    aimed(`${FOES} nonhero`, 650),
    leaves("BNtm"),
    flies("Spells\\Other\\Transmute\\GoldBottleMissile", 700),
    data({ "A goldFactor": 0.8, "C highestLevel": 5, "D paysBounty": true }),
  ),
];

const factory = kind(
  "ANsy",
  "Toy Factory",
  "Sets down a factory that makes a wind-up bomb every {interval} seconds.",
  skill(),
  button(0, 2, "F"),
  {
    order: "summonfactory",
    icon: icon("PocketFactory", "factory", "steel"),
    range: 500,
    unitTypes: ["nfac", "nfa1", "nfa2"],
  },
  costs(125, 35),
  lasts(40),
  leaves("BNfy BNcg"),
  data({ "B spawned": ["ncgb", "ncg1", "ncg2"], "C spawnedLife": 12, "D spawnOffset": 200, "E leash": 1100 }),
);
const rockets = kind(
  "ANcs",
  "Rocket Volley",
  "Stuns foes in an area for a second, and deals up to {mostDamage} damage among them.",
  skill(),
  button(1, 2, "T"),
  {
    order: "clusterrockets",
    icon: icon("ClusterRockets", "missile-swarm", "fire"),
    targets: `${GROUND_FOES} structure`,
    range: 800,
  },
  costs(70, 6),
  lasts(1.01),
  leaves("BNcs", "XNcs"),
  flies("Spells\\Other\\TinkerRocket\\TinkerRocketMissile", 700),
  data({
    "A damage": [8.75, 16.25, 25],
    "B interval": 0.25,
    "C missiles": [6, 12, 18],
    "D mostDamage": [105, 195, 300],
    "E buildingFactor": 1,
    "F effectTime": 1.01,
  }),
);
const warMachine = kind(
  "ANrg",
  "War Machine",
  "Becomes a machine with {strength} more strength and {armor} more armour, which wrecks buildings.",
  ULTIMATE,
  button(3, 2, "B"),
  { order: "robogoblin", icon: icon("ROBOGOBLIN", "tracked-robot", "steel"), unitTypes: "Nrob" },
  costs(25, 1),
  lasts(1.5, 0),
  undo("unrobogoblin", "Climb Out", "Leaves the machine."),
  data({ "A normalForm": "Ntin", "B morphFlags": 1 }),
);
const wreck = kind(
  "ANde",
  "Wreck",
  "Deals {factor} times the damage to buildings.",
  skill(1),
  button(1, 1),
  { icon: passiveIcon("Demolish", "wrecking-ball", "stone"), targets: "enemy structure" },
  data({ "A chance": 100 }),
);

/** Each skill's own id, then those that take its place at each level of Tinkering. */
const TINKERED = {
  factory: ["ANsy", "ANs1", "ANs2", "ANs3"],
  rockets: ["ANcs", "ANc1", "ANc2", "ANc3"],
  warMachine: ["ANrg", "ANg1", "ANg2", "ANg3"],
  wreck: ["ANde", "ANd1", "ANd2", "ANd3"],
};

function replacements(ids: readonly string[]): string[] {
  return ids.slice(1).map((id, level) => `${ids[level]},${id}`);
}

const TINKER = [
  ...TINKERED.factory.map((id, step) => factory(id, data({ "A interval": [5, 4, 3.2, 2.56][step] }))),
  ...TINKERED.rockets.map((id, step) => rockets(id, { area: 200 + 30 * step })),
  ...TINKERED.warMachine.map((id, step) =>
    warMachine(id, data({ "E strength": 5 + 2 * step, "F armor": 1 + step })),
  ),
  ...TINKERED.wreck.map((id, step) => wreck(id, data({ "B factor": 2 + step / 2 }))),
  heroAbility(
    "ANeg",
    named("Tinkering", "Improves his other skills, and adds {damage} damage and {speed%} speed."),
    button(2, 2, "E"),
    { icon: passiveIcon("EngineeringUpgrade", "gear-hammer", "steel") },
    leaves("BNeg"),
    data({
      "A speed": [0.1, 0.2, 0.3],
      "B damage": [2, 4, 6],
      "C first": replacements(TINKERED.factory),
      "D second": replacements(TINKERED.rockets),
      "E third": replacements(TINKERED.warMachine),
      "F fourth": replacements(TINKERED.wreck),
    }),
  ),
];

const fork = kind(
  "ANfl",
  "Forked Lightning",
  "Strikes up to {targetCount} foes in a cone for {damage} damage each.",
  button(0, 2, "F"),
  { order: "forkedlightning", icon: icon("Monsoon", "lightning-branches", "storm"), lightning: "FORK" },
  costs(110, 11),
  aimed(LIVING_FOES, 600, 125),
  lasts(0.7, 0),
  data({ "B targetCount": 3, "C distance": 900, "D finalArea": 300 }),
);
const coldArrows = kind(
  "AHca",
  "Frost Arrows",
  "Each shot slows its target by {moveSlow%} for {duration} seconds.",
  button(1, 2, "R"),
  autocast("coldarrowstarg", "ColdArrows", "frozen-arrow", "frost"),
  { autocastOnOrder: "coldarrows", autocastOffOrder: "uncoldarrows" },
  aimed(FOES, 700),
  leaves("BHca Bcsd Bcsi"),
  flies("Weapons\\ColdArrow\\ColdArrowMissile", 1500),
);
const CHILLING = data({
  "A damage": [5, 10, 15],
  "B moveSlow": [0.3, 0.5, 0.7],
  "C attackSlow": [0.3, 0.5, 0.7],
  "D stacking": 7,
});
const manaShield = kind(
  "ANms",
  "Mana Shield",
  "Spends mana instead of life: each point stops {damagePerMana} damage.",
  button(2, 2, "N"),
  { order: "manashieldon", icon: icon("NeutralManaShield", "magic-shield", "arcane") },
  undo("manashieldoff", "Lower Mana Shield", "Takes damage as usual again."),
  costs(25, 10),
  aimed("self", 128),
  leaves("BNms"),
  data({ "B absorbed": 1 }),
);

const SEA_WITCH = [
  fork("ANfl", skill(), data({ "A damage": [85, 160, 250] })),
  fork("ACfl", data({ "A damage": 175 })),
  coldArrows("AHca", skill(), costs(8), lasts(6, 1), CHILLING),
  coldArrows("ANfa", skill(), costs(10), lasts(5, 1.5), CHILLING, { range: 600 }, leaves("BHca Bcsd")),
  coldArrows("ACcw", FIRST, costs(5), lasts(3, 0.75), data({ "A damage": 0.25, "B moveSlow": 0.25 })),
  manaShield("ANms", skill(), data({ "A damagePerMana": [1, 1.5, 2] })),
  manaShield("ACmf", SECOND, data({ "A damagePerMana": 2 })),
  ultimate(
    "ANto",
    named(
      "Tornado",
      "Steers a tornado that slows foes, tosses them up and tears at buildings, for {duration} seconds.",
    ),
    button(3, 2, "T"),
    { order: "tornado", icon: icon("Tornado", "tornado", "storm"), range: 700, unitTypes: "ntor" },
    costs(200, 120),
    lasts(40),
    leaves("BNto"),
  ),
  ability(
    "Aasl",
    named("Dragging Wind"),
    around("air ground enemy vuln invu", 600),
    leaves("Basl"),
    data({ "A moveFactor": -0.6 }),
  ),
  ability(
    "Atdg",
    named("Tearing Wind"),
    around("structure enemy", 650),
    leaves("Btdg"),
    data({ "A damage": 7, "B innerRadius": 125, "C innerDamage": 50 }),
  ),
  ability(
    "Atsp",
    named("Lifting Wind"),
    around("ground enemy", 275),
    lasts(12, 6),
    leaves("Btsp Btsa"),
    data({ "A airTime": 22, "B interval": 3 }),
  ),
  ability("Atwa", named("Wandering Wind"), { range: 1400, area: 1500 }, lasts(2)),
];

const stampede = kind(
  "ANst",
  "Stampede",
  "For {duration} seconds, beasts charge past and burst on foes for {damage} damage.",
  ULTIMATE,
  button(3, 2, "T"),
  { order: "stampede", icon: icon("Stampede", "charging-bull", "wood") },
  costs(150, 180),
  aimed(`${GROUND_FOES} structure debris`, 300, 1000),
  lasts(30),
  leaves("BNst"),
  flies("Spells\\Other\\Stampede\\StampedeMissile", 500),
  data({
    "A beastsPerSecond": 2,
    "B beastRadius": 55,
    "C damage": 60,
    "D damageRadius": 275,
    "E delay": 0.2,
  }),
);

const BEASTMASTER = [
  heroAbility(
    "ANsg",
    named("Call Bear", "A bear fights for him for {duration} seconds."),
    button(0, 2, "B"),
    SUMMONING,
    costs(125, 40),
    leaves("BNsg"),
    { order: "summongrizzly", icon: icon("GrizzlyBear"), unitTypes: ["ngz1", "ngz2", "ngz3"] },
  ),
  heroAbility(
    "ANsq",
    named("Call Porcupine", "A porcupine shoots quills for him for {duration} seconds."),
    button(1, 2, "Q"),
    SUMMONING,
    costs(75, 25),
    leaves("BNsq"),
    { order: "summonquillbeast", icon: icon("QuillBeast"), unitTypes: ["nqb1", "nqb2", "nqb3"] },
  ),
  heroAbility(
    "ANsw",
    named("Call Hawk", "A hawk that sees the invisible scouts for him for {duration} seconds."),
    button(2, 2, "W"),
    SUMMONING,
    costs(50, 70),
    leaves("BNsw"),
    { order: "summonwareagle", icon: icon("WarEagle"), unitTypes: ["nwe1", "nwe2", "nwe3"] },
  ),
  stampede("ANst"),
  stampede("Arsp", skill(2), { range: [300, 400], area: [1000, 1300] }, data({ "C damage": [80, 130] })),
  ability(
    "Afzy",
    named("Frenzy", "Attacks {attackBonus%} faster for {duration} seconds."),
    button(0, 2, "F"),
    autocast("frenzy", "Frenzy", "bestial-fangs", "blood"),
    costs(0, 30),
    aimed("air ground self", 800),
    lasts(20),
    leaves("Bfzy"),
    data({ "A attackBonus": 0.4, "B moveBonus": 0.25, "C growth": 0.3 }),
  ),
];

const breath = kind(
  "ANbf",
  "Fire Breath",
  "Deals {damage} damage in a cone, and sets drenched foes burning.",
  button(0, 2, "F"),
  { order: "breathoffire", icon: icon("BreathOfFire", "fire-breath", "fire") },
  lasts(5),
  leaves("BNbf"),
  flies(WAVE_ART, 1050),
);
const LONG_BREATH = {
  ...costs(125, 10),
  ...aimed("air ground", 700, 150),
  ...data({ "B mostDamage": NO_LIMIT, "C distance": 800, "D finalArea": 150 }),
};

const BREWER = [
  breath(
    "ANbf",
    skill(),
    costs(70, 10),
    aimed("air ground structure", 375, [125, 120, 125]),
    data({
      "A damage": [65, 125, 170],
      "B mostDamage": [520, 1000, 1360],
      "C distance": 375,
      "D finalArea": 300,
      "E burn": [7, 14, 21],
    }),
  ),
  breath("ACbc", LONG_BREATH, data({ "A damage": 150, "E burn": 21 })),
  ability(
    "ACbf",
    named("Frost Breath", "Deals {damage} damage in a line."),
    button(0, 2, "F"),
    { order: "breathoffrost", icon: icon("BreathOfFrost", "ice-spear", "frost") },
    LONG_BREATH,
    lasts(5),
    leaves("BCbf"),
    flies("Spells\\Other\\BreathOfFrost\\BreathOfFrostMissile", 1050),
    data({ "A damage": 50, "E burn": 7 }),
  ),
  heroAbility(
    "ANdh",
    named("Drench", "Soaks foes in ale. They move {slow%} slower, and {missChance%} of their attacks miss."),
    button(1, 2, "D"),
    { order: "drunkenhaze", icon: icon("StrongDrink", "beer-stein", "gold") },
    costs(70, 12),
    aimed(LIVING_FOES, 550, 200),
    lasts(12, 5),
    leaves("BNdh"),
    flies("Spells\\Other\\StrongDrink\\BrewmasterMissile", 1500),
    data({ "B missChance": [0.45, 0.65, 0.8], "C slow": [0.15, 0.3, 0.5] }),
  ),
  heroAbility(
    "ANdb",
    named(
      "Stagger",
      "Dodges {dodge%} of attacks, and has a {chance}% chance to deal {factor} times the damage.",
    ),
    button(2, 2, "B"),
    { icon: passiveIcon("DrunkenDodge", "dodging", "gold") },
    data({ "A chance": 10, "B factor": [2, 3, 4], "D dodge": [0.07, 0.14, 0.21] }),
  ),
  ultimate(
    "ANef",
    named(
      "Three Aspects",
      "Splits into three warriors for {duration} seconds, and returns if any of them lives.",
    ),
    button(3, 2, "E"),
    { order: "elementalfury", icon: icon("StormEarth&Fire", "triple-yin", "storm"), area: 128 },
    costs(150, 180),
    lasts(45),
    leaves("BNef"),
    data({ "A forms": "npn1,npn2,npn3" }),
  ),
];

const silence = kind(
  "ANsi",
  "Silence",
  "Foes in an area cannot cast spells for {duration} seconds.",
  button(0, 2, "E"),
  { order: "silence", icon: icon("Silence", "silence", "shadow"), targets: LIVING_FOES, range: 700 },
  leaves("BNsi"),
  data({ "A prevented": 8 }),
);
const blackArrow = kind(
  "ANba",
  "Grave Arrow",
  "What it kills rises as a skeleton for {summonedLife} seconds.",
  button(1, 2, "B"),
  autocast("blackarrow", "TheBlackArrow", "chained-arrow-heads", "shadow"),
  { unitTypes: "ndr1" },
  aimed(LIVING_FOES, 600),
  lasts(2),
  leaves("BNba BNdm"),
  flies("Spells\\Other\\BlackArrow\\BlackArrowMissile", 1050),
  data({ "B count": 1, "C summonedLife": 80 }),
);
const charm = kind(
  "ANch",
  "Charm",
  "Takes control of a unit of up to level {highestLevel}.",
  button(3, 2, "C"),
  { order: "charm", icon: icon("Charm", "charm", "arcane") },
  aimed(`${LIVING_FOES} nonhero`, 700),
);

const DARK_RANGER = [
  silence(
    "ANsi",
    skill(),
    costs(75, 15),
    { range: 900, area: [200, 275, 350] },
    lasts([16, 20, 24], [8, 10, 12]),
  ),
  silence("ACsi", costs(75, 20), { area: 300 }, lasts(40, 8.5)),
  silence("AIse", ON_ITEM, costs(0, 20), { area: 225 }, lasts(12, 6)),
  blackArrow(
    "ANba",
    skill(),
    costs(6),
    lasts(2, 0),
    { range: [600, 700, 700], unitTypes: ["ndr1", "ndr2", "ndr3"] },
    data({ "A damage": [2, 10, 20] }),
  ),
  blackArrow("ACbk", FIRST, costs(6, 2), data({ "A damage": 2 })),
  blackArrow("ANbs", ON_ITEM, { code: "ANbs" }, lasts(3, 0)),
  like(
    "ANdr",
    "AHdr",
    "Drain Life",
    "Draws {life} life a second from a unit, for up to {duration} seconds.",
    skill(),
    button(2, 2, "D"),
    { order: "drain", icon: icon("LifeDrain", "life-tap", "shadow"), lightning: "DRAB DRAL DRAM" },
    costs(75, 8),
    aimed("air ground organic", 500, 800),
    lasts(8),
    leaves("Bdcb Bdcl Bdcm Bdtb Bdtl Bdtm Bdbb Bdbl Bdbm"),
    data({ "A life": [25, 40, 55], "C interval": 1 }),
  ),
  charm("ANch", ULTIMATE, costs(150, 45), data({ "A highestLevel": 5 })),
  charm("ACch", costs(125, 20), { targets: `${FOES} nonhero` }, data({ "A highestLevel": 6 })),
];

const fireRain = kind(
  "ANrf",
  "Rain of Fire",
  "Calls down {waves} waves of fire, each dealing {damage} damage in an area.",
  button(0, 2, "F"),
  { order: "rainoffire", icon: icon("Fire", "burning-meteor", "fire"), range: 800, area: 200, castTime: 1 },
  leaves("BNrd BNrf", "XErf"),
  data({ "D buildingFactor": 0.5 }),
);
const howl = kind(
  "ANht",
  "Dread Howl",
  "Foes nearby deal {weakening%} less damage for {duration} seconds.",
  button(1, 2, "W"),
  { order: "howlofterror", icon: icon("HowlOfTerror", "screaming", "shadow"), targets: FOES },
  leaves("BNht"),
);
const cleave = kind(
  "ANca",
  "Cleave",
  "Foes beside the target take {share%} of each blow.",
  button(2, 2, "C"),
  { icon: passiveIcon("CleavingAttack", "axe-swing", "blood"), targets: GROUND_FOES },
);

const DEMON_LORD = [
  fireRain(
    "ANrf",
    skill(),
    costs(85, 8),
    lasts(3),
    data({
      "A waves": [6, 8, 10],
      "B damage": [25, 30, 35],
      "C shards": [6, 7, 10],
      "E burn": [5, 10, 15],
      "F mostDamage": [125, 150, 175],
    }),
  ),
  fireRain("ACrf", FOURTH, costs(125, 12), data({ "A waves": 6, "B damage": 25, "C shards": 6 })),
  howl("ANht", skill(), costs(75, 12), { area: 500 }, lasts(15), data({ "A weakening": [0.3, 0.4, 0.5] })),
  howl("Acht", FIRST, costs(100, 12), { area: 800 }, lasts(10), data({ "A weakening": 0.25 })),
  cleave("ANca", skill(), { area: 200 }, data({ "A share": [0.3, 0.55, 0.8] })),
  cleave("ACce", SECOND, { area: 150 }, data({ "A share": 0.25 })),
  ultimate(
    "ANdo",
    named("Doom", "A unit takes {damage} damage a second until it dies, and a demon rises from it."),
    button(3, 2, "D"),
    { order: "doom", icon: icon("Doom", "daemon-skull", "fire"), unitTypes: "nba2" },
    costs(150, 120),
    aimed("air ground nonhero organic", 650),
    leaves("BNdo BNdi"),
    data({ "A damage": 40, "B count": 1, "C summonedLife": 120, "D highestLevel": 5 }),
  ),
];

const KINDLING: AbilityValues = {
  ...named(
    "Kindle",
    "Each hit on a foe deals {bonus} more damage than the last. If it dies, it bursts for {burst}.",
  ),
  ...button(2, 2, "C"),
  ...lasts(2),
  ...leaves("BNic"),
  targets: "enemy neutral organic nonancient",
  ...data({
    "A bonus": [1, 2, 3],
    "B burst": [30, 45, 60],
    "C burstArea": [90, 90, 100],
    "D outerBurst": [15, 22, 30],
    "E outerArea": 180,
    "F delay": 0.2,
  }),
};

const FLAME_LORD = [
  heroAbility(
    "ANso",
    named(
      "Searing Curse",
      "For {duration} seconds a foe burns for {damage} a second, cannot cast, and deals half damage.",
    ),
    button(0, 2, "B"),
    { order: "soulburn", icon: icon("SoulBurn", "burning-skull", "fire") },
    costs(85, 12),
    aimed(LIVING_FOES, 700),
    lasts([14, 16, 18], [6, 7, 8]),
    leaves("BNso"),
    data({ "A damage": [7.14, 14.06, 20.833], "B interval": 1, "C weakening": 0.5 }),
  ),
  heroAbility(
    "ANlm",
    named(
      "Magma Imp",
      "Calls an imp for {duration} seconds. After {attacksToSplit} attacks it splits in two.",
    ),
    button(1, 2, "W"),
    SUMMONING,
    costs(150, 32),
    leaves("BNlm"),
    {
      order: "slimemonster",
      icon: icon("LavaSpawn"),
      targets: `${FOES} ward`,
      unitTypes: ["nlv1", "nlv2", "nlv3"],
    },
    data({
      "B splitDelay": 5,
      "C attacksToSplit": 15,
      "D lifeFactor": 0.5,
      "E extraTime": 12,
      "F generations": 3,
    }),
  ),
  heroAbility(
    "ANia",
    KINDLING,
    autocast("incineratearrow", "Incinerate", "flaming-arrow", "fire"),
    costs(6),
    { range: 550 },
  ),
  heroAbility("ANic", KINDLING, { icon: passiveIcon("Incinerate", "flaming-arrow", "fire") }),
  ultimate(
    "ANvc",
    named(
      "Volcano",
      "Raises a volcano. Each of its {waves} eruptions stuns for {duration} seconds and deals {damage} damage.",
    ),
    button(3, 2, "V"),
    { order: "volcano", icon: icon("Volcano", "volcano", "fire"), unitTypes: "Volc" },
    costs(200, 180),
    aimed("ground structure notself tree debris", 800, 500),
    lasts(2, 1),
    leaves("BNvc BNva", "XNvc"),
    data({
      "A rings": 3,
      "B waves": 8,
      "C interval": 5,
      "D buildingFactor": 2,
      "E damage": 100,
      "F outerFactor": 0.5,
    }),
  ),
];

export const TAVERN_SPELLS = [
  ALCHEMIST,
  TINKER,
  SEA_WITCH,
  BEASTMASTER,
  BREWER,
  DARK_RANGER,
  DEMON_LORD,
  FLAME_LORD,
].flat();
