// Neutral buildings, and the machines that the laboratory sells.

import {
  artIn,
  bounty,
  building,
  button,
  cost,
  FLYER,
  footprint,
  health,
  homing,
  icon,
  MACHINE,
  NO_REGENERATION,
  named,
  sight,
  swing,
  type UnitValues,
  type Weapon,
  weapon,
} from "../../source/index.ts";
import {
  BULKY,
  body,
  family,
  has,
  hire,
  LIGHT,
  look,
  MEDIUM,
  NO_CORPSE,
  priced,
  size,
  TINY,
  UNARMED,
  WAKEFUL,
} from "./creep-source.ts";
import {
  ACID,
  DARK_BOLT,
  DRAGON_FIRE,
  FIREBALL,
  FROST_BOLT,
  FROST_BREATH,
  SPARK,
  VENOM_BREATH,
} from "./missiles.ts";

const art = artIn("buildings\\other");
const UNBREAKABLE: UnitValues = {
  ...health(150000, 0, "fort"),
  ...cost(50, 0, 3),
  ...sight(500, 500),
  collisionRadius: 50,
};

/** A place that any player may use. */
function place(id: string, name: string, tip: string, abilities: string, ...parts: readonly UnitValues[]) {
  const shared = { classes: "Mechanical neutral", selectionScale: 5, neutralMinimapIcon: true };
  return building(
    id,
    named(name, tip),
    UNBREAKABLE,
    footprint("12x12Simple"),
    shared,
    has(`${abilities} Avul`),
    ...parts,
  );
}

/** Each tileset has a camp of its own. */
const MERCENARIES = {
  nmer: "nftb nfsp nogm ngrk",
  nmr0: "nkob nmrr nass nkog",
  nmr2: "ngnb ngnw nomg ngrk",
  nmr3: "ngnv nits nitt ngrk",
  nmr4: "ncen nhrr nrzm nhrw",
  nmr5: "nsts nfrs nthl",
  nmr6: "nmfs nslf nstl",
  nmr7: "nnwa nits nrvs nnwl",
  nmr8: "nrog nass nkog nfsh",
  nmr9: "nrog nass nkog nfsh",
  nmra: "nskf nkog nowb",
  nmrb: "nskf nkog nowb",
  nmrc: "nmsn nlsn nlds ntrt",
  nmrd: "nanm nbdm nmgw nfps",
  nmre: "npfl ndrm nvdw ndrd",
  nmrf: "npfl ndrm nvdw ndrd",
};

/** What a map's placeholder for a random building may become. */
const AT_RANDOM = { isRandomBuilding: true };

const SERVICES = [
  place(
    "ngme",
    "Trading Post",
    "Sells items to a hero that stands near.",
    "Aneu Apit",
    art("Merchant"),
    AT_RANDOM,
    {
      selectionScale: 4.5,
      sellsItems: "stwp bspd dust tret prvt cnob stel pnvl shea spro pinv",
    },
  ),
  place(
    "nmrk",
    "Marketplace",
    "Sells items like those that the creeps of this map carry.",
    "Aneu Asid Asud Apit",
    art("Marketplace"),
    AT_RANDOM,
    size(1, 6),
  ),
  place(
    "ntav",
    "Tavern",
    "Heroes can be hired here, and brought back to life at once.",
    "Ane2 Aawa",
    art("Tavern"),
    AT_RANDOM,
    {
      selectionScale: 6,
      sellsUnits: "Nalc Ntin Nfir Nngs Nbrn Npbm Nplh Nbst",
    },
  ),
  place(
    "ngad",
    "Laboratory",
    "Sells machines, and scouts any spot for a fee.",
    "Ane2 Andt",
    art("AmmoDump"),
    AT_RANDOM,
    {
      selectionScale: 4.75,
      sellsUnits: "ngsp nzep ngir",
    },
  ),
  ...Object.entries(MERCENARIES).map(([id, sellsUnits]) =>
    place(
      id,
      "Mercenary Camp",
      "Fighters can be hired here.",
      "Ane2",
      art("Mercenary", "MercenaryCamp"),
      AT_RANDOM,
      size(0.8, 6),
      { sellsUnits },
    ),
  ),
  place("nfoh", "Fountain of Health", "Heals all who stand near.", "ACnr", art("FountainOfLife"), AT_RANDOM, {
    model: "buildings\\other\\FountainOfLife\\FountainOfHealth",
  }),
  place(
    "nmoo",
    "Fountain of Mana",
    "Restores mana to all who stand near.",
    "ANre",
    art("FountainOfMana"),
    AT_RANDOM,
    sight(0, 0),
  ),
  place(
    "nfnp",
    "Fountain of Power",
    "Restores life and mana to all who stand near.",
    "ACnr ANre",
    art("FountainOfPower"),
    sight(900, 800),
  ),
  place(
    "nwgt",
    "Way Gate",
    "Takes units to another place.",
    "Awrp",
    art("Waygate"),
    footprint("12x12Unbuildable"),
    {
      classes: "Mechanical neutral standon",
      selectionScale: 3.5,
    },
  ),
];

function hut(id: string, name: string, model: string, life: number, cells = 6) {
  const shape = footprint(`${cells}x${cells}SimpleSolid`);
  return building(id, { name }, art(model), UNBREAKABLE, shape, sight(0, 0), size(1, 3.5), { life, gold: 0 });
}

function circle(id: string, cells: number, selectionScale: number) {
  const reach = cells * 50;
  return building(
    id,
    named("Circle of Power"),
    art("CircleOfPower"),
    UNBREAKABLE,
    footprint(`${cells}x${cells}Unbuildable`),
    sight(reach, reach),
    size(cells / 4, selectionScale),
    TINY,
    { classes: "standon", gold: 0 },
    has("Avul"),
  );
}

function monument(id: string, name: string, model: string, pathing: string, ...parts: readonly UnitValues[]) {
  const shared = { name, model, icon: icon(model.split("\\").at(-1) as string), classes: "_" };
  return building(id, shared, UNBREAKABLE, footprint(pathing), sight(900, 800), size(1, 3.5), ...parts);
}

const LANDMARKS = [
  hut("ngnh", "Gnoll Hut", "GnollHut", 125),
  hut("nmh0", "Fishman Hut", "MurlocHut0", 125),
  hut("nmh1", "Fishman Hut", "MurlocHut1", 125),
  hut("nfr2", "Bearfolk Hut", "FurbolgHut2", 125, 8),
  hut("nten", "Tent", "Tent", 75),
  hut("ntn2", "Tent", "Tent1", 75),
  circle("ncop", 4, 3.5),
  circle("ncp2", 6, 4),
  circle("ncp3", 8, 4.5),
  monument("nshr", "Shrine", "buildings\\other\\SacrificialAltar\\SacrificialAltar", "12x12Simple", {
    life: 1200,
  }),
  monument("nico", "Ice Obelisk", "doodads\\cinematic\\IcecrownObelisk\\IcecrownObelisk", "8x8SimpleSolid"),
  monument(
    "nbse",
    "Stone of Return",
    "Doodads\\Cinematic\\RessurectionStoneSE\\RessurectionStoneSE",
    "6x6SimpleSolid",
    has("Avul"),
  ),
  building("nzin", named("Zone Marker"), UNBREAKABLE, footprint("2x2Unbuildable"), has("Avul"), {
    model: "Doodads\\Terrain\\LOSBlocker\\IntentionallyLeftBlank",
    icon: icon("CircleOfPower"),
  }),
  building(
    "haro",
    named("Observatory"),
    art("ArcaneObservatory"),
    footprint("12x12Simple"),
    cost(240, 100, 80),
    size(1, 6.3),
    has("Abds"),
    { life: 1200, race: "human", collisionRadius: 176 },
  ),
];

const TOWER: UnitValues = {
  ...cost(120, 60, 45),
  ...footprint("4x4SimpleSolid"),
  ...sight(1900, 800),
  ...size(1, 2.5),
  level: 1,
  life: 500,
  race: "human",
  collisionRadius: 72,
  acquisitionRange: 600,
  launchZ: 190,
};

function towerShot(attack: string, model: string, speed: number): Weapon {
  return weapon(`${attack} 19+2d5`, 600, swing(1, 0.3, 0.3), homing(model, speed));
}

/** Custom maps build their own towers on these, so each pair differs only in its missile. */
function towers(id: string, upgradesTo: string, name: string, first: Weapon, second: Weapon) {
  const shape = art("TowerDefenseTower");
  return [
    building(id, named(`${name} Tower`), shape, TOWER, first, { upgradesTo }),
    building(upgradesTo, named(`Greater ${name} Tower`), shape, TOWER, second),
  ];
}

const TOWERS = [
  ...towers(
    "ndt1",
    "ndt2",
    "Cold",
    towerShot("magic", FROST_BOLT, 1200),
    towerShot("magic", FROST_BREATH, 1200),
  ),
  ...towers("net1", "net2", "Spark", towerShot("magic", SPARK, 1200), towerShot("magic", VENOM_BREATH, 1200)),
  ...towers("nft1", "nft2", "Flame", towerShot("magic", FIREBALL, 900), towerShot("magic", DRAGON_FIRE, 900)),
  ...towers("ntt1", "ntx2", "Death", towerShot("chaos", ACID, 900), towerShot("chaos", DARK_BOLT, 900)),
  building(
    "negf",
    named("Ember Tower"),
    art("ElvenGuardFireTower"),
    TOWER,
    { life: 550 },
    { ...towerShot("pierce", DRAGON_FIRE, 900), targets: "ground structure item ward" },
  ),
];

const machine = family(MACHINE, WAKEFUL, BULKY, NO_CORPSE, UNARMED);
const ward = family(
  NO_REGENERATION,
  WAKEFUL,
  NO_CORPSE,
  UNARMED,
  TINY,
  MEDIUM,
  priced(0, 0, 0),
  bounty(0, 0, 0),
  size(1, 0.75),
);

const MACHINES = [
  family(look("GoblinSapper"), NO_CORPSE, UNARMED)(
    "ngsp",
    4,
    "Sapper",
    body(100, 0),
    has("Asds"),
    hire(215, 100, 2, 440),
    bounty(30, 2, 3),
    button(0, 1, "S"),
    {
      classes: "Sapper",
      stockLimit: 3,
      longTip: "Blows itself up, and is best spent on buildings.",
    },
  ),
  machine(
    "nzep",
    1,
    "Zeppelin",
    look("GoblinZeppelin"),
    FLYER,
    BULKY,
    size(1, 1.5),
    body(575, 0),
    LIGHT,
    has("Sch3 Achd Aloa Adro"),
    hire(240, 60, 0, 440),
    bounty(25, 1, 3),
    button(1, 1, "Z"),
    {
      moveHeight: 280,
      daySight: 1400,
      stockInterval: 30,
      longTip: "Carries ground units through the air.",
    },
  ),
  machine(
    "ngir",
    4,
    "Lumber Walker",
    look("IronGolem", "JunkGolem"),
    size(1, 1.75),
    body(600, 3, 240),
    has("Ahr3"),
    hire(375, 100, 4, 300),
    bounty(85, 6, 3),
    button(2, 1, "W"),
    { longTip: "Fells trees as fast as ten workers, and can fight." },
    weapon("normal 31+3d10", 128, swing(1.4, 0.3, 0.6)),
    weapon("normal 0+10d1", 66, swing(1.35, 0.3, 0.6), { targets: "tree", shown: false }),
  ),
  ward("nglm", 0, "Land Mine", look("GoblinLandMine"), body(100, 0, 0), sight(0, 0), has("Amnx Amin"), {
    classes: "standon ward",
  }),
  ward(
    "nwad",
    0,
    "Watching Ward",
    look("units\\orc\\WatcherWard", "SentryWard"),
    body(200, 0, 0),
    sight(1600, 1600),
    has("Adt1 Aeth Avul"),
    { classes: "Ward" },
  ),
];

export const BUILDINGS = [...SERVICES, ...LANDMARKS, ...TOWERS, ...MACHINES];
