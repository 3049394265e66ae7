import { MINE } from "../common/economy.ts";
import { ALTAR, ALTAR_TIP, HALL, SHOP, SHOP_TIP, upgraded } from "../common/unit-kinds.ts";
import {
  artIn,
  building,
  button,
  cost,
  footprint,
  homing,
  named,
  sight,
  swing,
  type UnitPart,
  type UnitValues,
  weapon,
} from "../source/index.ts";

const art = artIn("buildings\\undead");

const USUAL: UnitValues = {
  ...footprint("12x12Simple"),
  classes: "undead Mechanical",
  material: "Stone",
  placementNeeds: "blighted",
  selectionScale: 4.25,
  abilities: "Abgs",
  upgrades: "Rgfo",
};

function undeadBuilding(id: string, ...parts: readonly UnitPart[]) {
  return building(id, USUAL, ...parts);
}

const ON_ANY_GROUND = { placementNeeds: "_" };
const FROST_BOLT = homing("ZigguratFrostMissile", 1200);

const NECROPOLIS = {
  ...HALL,
  ...ON_ANY_GROUND,
  ...footprint("UndeadNecropolis"),
  classes: "TownHall undead Mechanical",
  foodMade: 10,
  collisionRadius: 196,
  selectionScale: 6.6,
  trains: "uaco",
  researches: "Rupm",
};
const ARMED_NECROPOLIS = [
  { ...NECROPOLIS, ...button(0, 2, "U"), ...sight(1200, 800), repairTime: 120 },
  { acquisitionRange: 800, abilities: "Abgl Arlm Afr2" },
];

const ZIGGURAT = { ...footprint("6x6SimpleSolid"), life: 550, foodMade: 10, collisionRadius: 120 };
const TOWER = { ...ZIGGURAT, ...sight(1600, 800), level: 1, acquisitionRange: 900, launchZ: 145 };

export const UNDEAD_BUILDINGS = [
  undeadBuilding(
    "unpl",
    named("Necropolis", "Trains Acolytes, takes in lumber and spreads blight."),
    { ...NECROPOLIS, ...art("Necropolis"), ...button(0, 0, "N"), ...cost(255, 0, 100), life: 1500 },
    { abilities: "Abgl Arlm", upgradesTo: "unp1" },
  ),
  undeadBuilding(
    "unp1",
    upgraded("Halls of the Dead", "Gains an attack. Opens the way to casters and a second hero.", "first"),
    ...ARMED_NECROPOLIS,
    { ...art("Necropolis", "HallOfTheDead"), ...cost(575, 210, 140), life: 1750, level: 2 },
    { upgradesTo: "unp2", targetPriority: 7 },
    weapon("pierce 10+1d2", 800, swing(1, 0.3, 0.3), FROST_BOLT, { shown: false }),
  ),
  undeadBuilding(
    "unp2",
    upgraded("Black Citadel", "Opens the way to Abominations, Frost Wyrms and a third hero.", "second"),
    ...ARMED_NECROPOLIS,
    { ...art("Necropolis", "BlackCitadel"), ...cost(900, 440, 140), life: 2000, level: 3, requires: "uaod" },
    { targetPriority: 8 },
    weapon("pierce 12+1d3", 800, swing(1, 0.3, 0.3), FROST_BOLT, { shown: false }),
  ),
  undeadBuilding(
    "ugol",
    named("Haunted Gold Mine", "Summoned over a gold mine, so that five Acolytes can work it."),
    { ...MINE, ...ON_ANY_GROUND, ...art("HauntedMine", "GoldMine"), ...button(2, 0, "G") },
    { ...cost(255, 220, 100), life: 950, material: "Wood", selectionScale: 5.5 },
    { isBuiltOn: true, abilities: "Abgl Abgm" },
  ),
  undeadBuilding(
    "uzig",
    named("Ziggurat", "Provides food for more units. Can become a tower."),
    { ...ZIGGURAT, ...art("Ziggurat"), ...button(0, 1, "Z"), ...cost(150, 50, 50) },
    { daySight: 1600, upgradesTo: "uzg1 uzg2", targetPriority: 2 },
  ),
  undeadBuilding(
    "uzg1",
    upgraded("Spirit Tower", "Shoots at ground and air.", "first"),
    { ...TOWER, ...art("Ziggurat", "ZigguratUpgrade"), ...button(0, 2, "T"), ...cost(295, 90, 35) },
    { requires: "ugrv", targetPriority: 3 },
    weapon("pierce 26+1d6", 700, swing(1, 0.5, 0.5), homing("ZigguratMissile", 900, 0.15)),
  ),
  undeadBuilding(
    "uzg2",
    upgraded("Frost Tower", "Slows whatever it hits.", "second"),
    { ...TOWER, ...art("Ziggurat", "FrostTower"), ...button(1, 2, "N"), ...cost(250, 70, 30) },
    { repairTime: 35, abilities: "Abgs Afra", targetPriority: 3 },
    weapon("normal 8+1d2", 700, swing(1, 0.5, 0.5), FROST_BOLT),
  ),
  undeadBuilding("uaod", named("Altar of Darkness", ALTAR_TIP), {
    ...ALTAR,
    ...art("AltarOfDarkness"),
    trains: "Udea Ulic Udre Ucrl",
  }),
  undeadBuilding(
    "usep",
    named("Crypt", "Trains Ghouls, Crypt Fiends and Gargoyles."),
    { ...art("Crypt"), ...button(1, 0, "C"), ...cost(200, 50, 60), life: 1300, selectionScale: 5 },
    { trains: "ugho ucry ugar", researches: "Ruac Ruwb Rugf Rusf Rubu", targetPriority: 9 },
  ),
  undeadBuilding(
    "ugrv",
    named("Graveyard", "Takes in lumber, yields corpses, and improves attacks and armour."),
    { ...art("Graveyard"), ...button(3, 0, "V"), ...cost(215, 0, 80), life: 900, selectionScale: 5 },
    { abilities: "Abgs Agyd Arlm", researches: "Rume Ruar Rura Rucr", targetPriority: 4 },
  ),
  undeadBuilding(
    "utod",
    named("Temple of the Damned", "Trains Necromancers and Banshees."),
    { ...art("TempleOfTheDamned"), ...button(2, 1, "T"), ...cost(155, 140, 60), life: 1100 },
    { trains: "unec uban", researches: "Rune Ruba Rusl Rusm", requires: "unp1 ugrv", targetPriority: 5 },
  ),
  undeadBuilding(
    "uslh",
    named("Slaughterhouse", "Makes Meat Wagons, Abominations and Obsidian Statues."),
    { ...art("Slaughterhouse"), ...button(3, 1, "H"), ...cost(140, 135, 60), life: 1200 },
    { trains: "umtw uabo uobs", researches: "Rupc Rusp Ruex", requires: "unp1 ugrv", targetPriority: 5 },
  ),
  undeadBuilding(
    "ubon",
    named("Boneyard", "Raises Frost Wyrms."),
    { ...art("Boneyard"), ...button(1, 2, "B"), ...cost(175, 200, 70), life: 1500, selectionScale: 5 },
    { trains: "ufro", researches: "Rufb", requires: "unp2 usap", targetPriority: 5 },
  ),
  undeadBuilding(
    "usap",
    named("Sacrificial Pit", "Turns an Acolyte into a Shade."),
    { ...art("SacrificialPit"), ...button(0, 2, "S"), ...cost(75, 150, 45), life: 900, selectionScale: 4.5 },
    { abilities: "Abgs Asac", requires: "unp1", targetPriority: 4 },
  ),
  undeadBuilding(
    "utom",
    named("Tomb of Relics", SHOP_TIP),
    { ...SHOP, ...art("TombOfRelics"), ...button(2, 2, "R"), life: 475, selectionScale: 5.5 },
    { material: "Wood", abilities: "Aall Abgs Apit", makesItems: "rnec dust skul phea pman stwp ocor shea" },
  ),
];
