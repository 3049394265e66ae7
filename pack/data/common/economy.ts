// Gathering, building, repairing and carrying, and the gold mine.

import {
  type AbilityValues,
  ability,
  artIn,
  autocast,
  building,
  button,
  cost,
  data,
  footprint,
  health,
  icon,
  lasts,
  named,
  sight,
  undo,
} from "../source/index.ts";
import { ANY_RANGE } from "./ability-kinds.ts";

const GATHER: AbilityValues = {
  ...button(3, 1, "G"),
  order: "harvest",
  icon: icon("GatherGold", "mining", "gold"),
  ...undo(undefined, "Return Resources", "Takes the load to the nearest building that accepts it."),
  offIcon: icon("ReturnGoods", "swap-bag", "gold"),
  offHotkey: "E",
};
const TREES = { targets: "tree alive dead" };

const GATHERING = [
  ability(
    "Ahar",
    named("Gather", "Mines gold or chops lumber."),
    GATHER,
    TREES,
    { duration: 1.1, area: 900, range: 116 },
    data({ "A damageToTree": 1, "B lumberCapacity": 10, "C goldCapacity": 10 }),
  ),
  ability(
    "Ahrl",
    named("Gather", "Chops lumber."),
    GATHER,
    TREES,
    { duration: 1.35, area: 900, range: 116 },
    data({ "A damageToTree": 2, "B lumberCapacity": 20 }),
  ),
  ability(
    "Awha",
    named("Gather", "Draws lumber from a tree without harming it, or works an entangled mine."),
    GATHER,
    TREES,
    { ...lasts(8), range: 900 },
    data({ "A lumberPerInterval": 5, "B intervalsPerTree": 5, "C height": 150 }),
  ),
  ability("Aaha", named("Gather", "Works a haunted gold mine."), GATHER, { ...lasts(1), range: 200 }),

  ability("Agld", named("Gold Mine"), data({ "A gold": 12500, "B miningTime": 1, "C capacity": 1 })),
  ability(
    "Abgm",
    named("Haunted Mine"),
    data({ "A goldPerInterval": 10, "B interval": 1, "C mostMiners": 5, "D ringRadius": 200 }),
  ),
  ability("Aegm", named("Entangled Mine"), data({ "A goldPerInterval": 10, "B interval": 1 })),
  ability(
    "Aent",
    named("Entangle Gold Mine", "Wraps a nearby gold mine in roots, so that Wisps can work it."),
    button(1, 2, "G"),
    {
      order: "entangle",
      icon: icon("GoldMine", "gold-mine", "gold"),
      castTime: 3,
      range: 500,
      unitTypes: "egol",
    },
  ),

  ability("Argd", named("Accept Gold"), { code: "Artn" }, data({ "A acceptsGold": true })),
  ability("Arlm", named("Accept Lumber"), { code: "Artn" }, data({ "B acceptsLumber": true })),
  ability(
    "Argl",
    named("Accept Gold and Lumber"),
    { code: "Artn" },
    data({ "A acceptsGold": true, "B acceptsLumber": true }),
  ),
];

const MENDABLE = "friend ground air structure bridge alive dead invu vuln";
const MENDING: AbilityValues = {
  ...button(1, 1, "R"),
  targets: `mechanical nonancient ${MENDABLE}`,
  range: 50,
  animationTags: "stand work",
  data: { "A costRatio": 0.35, "B timeRatio": 1.5, "E navalRangeBonus": 75 },
};
const REPAIR_TIP = "Mends a building or a machine, for some gold and lumber.";
const LONG_REACH = data({ "E navalRangeBonus": 175 });

function buildMenu(id: string, order: string, iconStem: string, glyph: string) {
  const look = { order, icon: icon(iconStem, glyph, "wood") };
  return ability(
    id,
    named("Build", "Lists the buildings that this worker can raise."),
    button(0, 2, "B"),
    look,
  );
}

function blight(id: string, name: string, area: number, spreads: boolean) {
  return ability(
    id,
    named(name),
    { code: "Abli", area },
    lasts(0.08),
    data({ "A growth": 64, "B spreads": spreads }),
  );
}

/** The weapons are masks: 1 is the first and 2 the second. */
function root(id: string, rootedWeapons: number, uprootedWeapons: number) {
  return ability(
    id,
    named("Root", "Settles into the ground, to work as a building again."),
    button(3, 2, "R"),
    { code: "Aroo", order: "root", icon: icon("Root", "tree-roots", "nature"), ...lasts(2.5) },
    undo(
      "unroot",
      "Uproot",
      "Rises to walk and fight, with weaker armour.",
      icon("Uproot", "evil-tree", "nature"),
    ),
    data({
      "A rootedWeapons": rootedWeapons,
      "B uprootedWeapons": uprootedWeapons,
      "D uprootedDefenseType": 2,
    }),
  );
}

const CONSTRUCTION = [
  buildMenu("AHbu", "humanbuild", "HumanBuild", "hammer-nails"),
  buildMenu("AObu", "orcbuild", "BasicStruct", "hut"),
  buildMenu("AUbu", "undeadbuild", "ScourgeBuild", "crypt-entrance"),
  buildMenu("AEbu", "nightelfbuild", "NightElfBuild", "sprout"),

  ability("Arep", named("Repair", REPAIR_TIP), MENDING, autocast("repair", "Repair", "claw-hammer", "wood")),
  ability(
    "Ahrp",
    named("Repair", `${REPAIR_TIP} Also speeds up a building that is going up.`),
    MENDING,
    { code: "Arep", ...autocast("repair", "Repair") },
    data({ "C powerBuildCost": 0.15, "D powerBuildRate": 0.6 }),
  ),
  ability("Arst", named("Restore", REPAIR_TIP), MENDING, LONG_REACH, autocast("restoration", "Repair")),
  ability(
    "Aren",
    named("Renew", "Mends a building, a walking tree or a machine, for some gold and lumber."),
    MENDING,
    LONG_REACH,
    { targets: MENDABLE, ...autocast("renew", "WispHeal", "leaf-swirl", "nature") },
  ),
  ability(
    "Auns",
    named("Unsummon", "Takes one of your buildings apart, and returns {salvage%} of its cost."),
    button(1, 2, "U"),
    { order: "unsummon", icon: icon("UnsummonBuilding", "demolish", "shadow"), targets: "structure player" },
    data({ "A salvage": 0.5, "B step": 50 }),
  ),

  blight("Abgs", "Spread Blight", 768, true),
  blight("Abgl", "Spread Blight Widely", 960, true),
  blight("Abds", "Clear Blight", 768, false),
  blight("Abdl", "Clear Blight Widely", 960, false),
  root("Aro1", 1, 2),
  root("Aro2", 2, 1),
  ability("ARal", named("Set Rally Point", "Chooses where new units go."), button(3, 1, "Y"), {
    order: "setrally",
    icon: icon("RallyPoint", "flying-flag", "blood"),
  }),
];

const CALL_TO_ARMS: AbilityValues = {
  ...button(1, 2, "C"),
  icon: icon("CallToArms", "ringing-bell", "gold"),
  offButtonX: 2,
  offHotkey: "W",
};
const BACK_TO_WORK = icon("BacktoWork", "miner", "wood");
const OWN_UNITS = { targets: "ground player vuln invu" };
const PASSENGERS = "ground friend vuln invu";
const LOAD: AbilityValues = {
  ...named("Load", "Takes a unit inside."),
  ...button(0, 2, "L"),
  code: "Aloa",
  order: "load",
  icon: icon("Load", "entry-door", "nature"),
  targets: PASSENGERS,
};
const UNLOAD: AbilityValues = {
  ...named("Unload", "Lets out everyone inside."),
  ...button(1, 2, "U"),
  order: "unload",
  icon: icon("UnLoad", "exit-door", "steel"),
  range: 80,
};

function hold(id: string, capacity: number, ...parts: readonly AbilityValues[]) {
  return ability(id, named("Cargo Hold"), { area: 250 }, data({ "A capacity": capacity }), ...parts);
}

const CARGO = [
  ability(
    "Amil",
    named("Call to Arms", "Runs to the nearest hall, and fights as Militia for {duration} seconds."),
    CALL_TO_ARMS,
    { order: "militia", ...lasts(45) },
    undo("militiaoff", "Back to Work", "Runs to the nearest hall to hand in the weapons.", BACK_TO_WORK),
    data({ "A normalForm": "hpea", "B armedForm": "hmil" }),
  ),
  ability(
    "Amic",
    named("Call to Arms", "Calls the Peasants nearby to arm themselves here."),
    CALL_TO_ARMS,
    { order: "townbellon", area: 2000, range: 50 },
    undo("townbelloff", "Back to Work", "Sends the Militia nearby back to their work.", BACK_TO_WORK),
  ),
  ability(
    "Abtl",
    named("Battle Stations", "Calls the Peons nearby inside, from where they throw spears."),
    button(0, 2, "B"),
    OWN_UNITS,
    {
      order: "battlestations",
      icon: icon("BattleStations", "hunting-horn", "blood"),
      area: 2000,
      unitTypes: "opeo",
    },
    data({ "B callsBusyUnits": true }),
  ),
  ability("Astd", named("Stand Down", "Sends the Peons inside back to their work."), button(1, 2, "D"), {
    order: "standdown",
    icon: BACK_TO_WORK,
  }),

  hold("Abun", 4, OWN_UNITS, { cooldown: 1, range: 120 }),
  hold("Aenc", 5, OWN_UNITS, { range: 120 }),
  hold("Sch2", 8, { code: "Amtc", targets: "dead", range: 160 }, lasts(0.5)),
  hold("Sch3", 8, { code: "Acar", targets: `${PASSENGERS} nonsapper`, range: 160 }, lasts(0.5)),
  hold("Sch4", 4, { code: "Acar", targets: PASSENGERS, range: 160 }, lasts(0.5)),
  hold("Sch5", 10, { code: "Acar", targets: `${PASSENGERS} nonsapper`, range: 200 }),
  ability("Aloa", LOAD, { range: 80 }),
  ability("Sloa", LOAD, { range: ANY_RANGE, unitTypes: "opeo" }),
  ability("Slo2", LOAD, { range: ANY_RANGE, unitTypes: "ewsp" }),
  ability("Slo3", LOAD, { range: 64 }),
  ability("Adro", UNLOAD),
  ability("Sdro", UNLOAD, { code: "Adro", range: 128 }),
  ability("Adri", UNLOAD),
];

/** A soldier's pack, which only carries. */
function backpack(id: string, capacity: number, requires: string) {
  return ability(
    id,
    named("Backpack"),
    { code: "AInv", requires },
    data({ "A capacity": capacity, "B dropsOnDeath": true, "D picksUp": true, "E drops": true }),
  );
}

const INVENTORIES = [
  ability(
    "AInv",
    named("Inventory"),
    data({ "A capacity": 6, "C uses": true, "D picksUp": true, "E drops": true }),
  ),
  backpack("Aihn", 2, "Rhpm"),
  backpack("Aion", 2, "Ropm"),
  backpack("Aiun", 2, "Rupm"),
  backpack("Aien", 2, "Repm"),
  backpack("Apak", 4, "Ropm"),
];

/** What the three kinds of gold mine share. */
export const MINE = {
  ...footprint("16x16Goldmine"),
  collisionRadius: 50,
  placementBufferType: "resource",
  placementBufferRadius: 7,
};

export const ECONOMY_OBJECTS = [
  ...GATHERING,
  ...CONSTRUCTION,
  ...CARGO,
  ...INVENTORIES,
  ability("Avul", named("Invulnerable")),
  ability("Aloc", named("Untouchable")),
  building(
    "ngol",
    named("Gold Mine", "Workers bring gold from it until it runs out."),
    artIn("buildings\\other")("GoldMine"),
    MINE,
    { ...cost(0, 0, 60), ...health(150000, 0, "fort"), ...sight(0, 0), armorPerUpgrade: 2 },
    { classes: "_", buildsOnOthers: true, selectionScale: 5, abilities: "Agld Avul" },
  ),
];
