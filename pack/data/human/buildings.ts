import { ALTAR, ALTAR_TIP, HALL, SHELL_TARGETS, SHOP, SHOP_TIP, upgraded } from "../common/unit-kinds.ts";
import {
  artIn,
  artillery,
  building,
  button,
  cost,
  footprint,
  health,
  homing,
  missile,
  named,
  sight,
  splash,
  swing,
  type UnitPart,
  weapon,
} from "../source/index.ts";

const art = artIn("buildings\\human");

function humanBuilding(id: string, ...parts: readonly UnitPart[]) {
  return building(id, { abilities: "Abds", upgrades: "Rhac Rgfo", deathTime: 2.34 }, ...parts);
}

const TOWN_HALL = {
  ...HALL,
  ...footprint("16x16Simple"),
  foodMade: 12,
  collisionRadius: 176,
  selectionScale: 6.3,
  deathTime: 3.17,
  trains: "hpea",
  researches: "Rhpm",
};
const KEEP = { ...TOWN_HALL, ...button(0, 2, "U"), repairTime: 120, abilities: "Abdl Amic Argl" };

const TOWER = {
  ...footprint("4x4SimpleSolid"),
  ...sight(1600, 800),
  collisionRadius: 72,
  selectionScale: 2.5,
  abilities: "Abds Adts",
};

export const HUMAN_BUILDINGS = [
  humanBuilding(
    "htow",
    named("Town Hall", "Trains Peasants, and takes in their gold and lumber."),
    { ...TOWN_HALL, ...art("TownHall"), ...button(0, 0, "H"), ...cost(385, 205, 180), life: 1500 },
    { abilities: "Abdl Argl", upgradesTo: "hkee" },
  ),
  humanBuilding(
    "hkee",
    upgraded("Keep", "Opens the way to casters, machines, flyers and a second hero.", "first"),
    { ...KEEP, ...art("TownHall", "Keep"), ...cost(705, 415, 140), life: 2000, upgradesTo: "hcas" },
    { targetPriority: 7 },
  ),
  humanBuilding(
    "hcas",
    upgraded("Castle", "Opens the way to Knights, the last upgrades and a third hero.", "second"),
    { ...KEEP, ...art("TownHall", "Castle"), ...cost(1065, 625, 140), life: 2500, requires: "halt" },
    { collisionRadius: 172, targetPriority: 8 },
  ),
  humanBuilding(
    "hhou",
    named("Farm", "Provides food for more units."),
    { ...art("Farm"), ...button(0, 1, "F"), ...cost(80, 20, 35), life: 500, foodMade: 6 },
    { ...footprint("4x4SimpleSolid"), collisionRadius: 72, selectionScale: 2.5 },
  ),
  humanBuilding("halt", named("Altar of Kings", ALTAR_TIP), {
    ...ALTAR,
    ...art("AltarOfKings"),
    material: "Wood",
    selectionScale: 4,
    trains: "Hamg Hmkg Hpal Hblm",
  }),
  humanBuilding(
    "hbar",
    named("Barracks", "Trains Footmen, Riflemen and Knights."),
    { ...art("HumanBarracks"), ...button(1, 0, "B"), ...cost(160, 60, 60), life: 1500, material: "Stone" },
    {
      ...footprint("12x12Simple"),
      selectionScale: 5,
      trains: "hfoo hrif hkni",
      researches: "Rhde Rhan Rhri",
    },
    { targetPriority: 9 },
  ),
  humanBuilding(
    "hlum",
    named("Lumber Mill", "Takes in lumber, and improves woodcutting and masonry."),
    { ...art("HumanLumberMill"), ...button(2, 0, "L"), ...cost(120, 0, 60), life: 900, targetPriority: 4 },
    {
      ...footprint("10x10SimpleSolid"),
      selectionScale: 4.25,
      abilities: "Abds Arlm",
      researches: "Rhac Rhlh",
    },
  ),
  humanBuilding(
    "hbla",
    named("Blacksmith", "Improves weapons and armour."),
    { ...art("Blacksmith"), ...button(3, 0, "S"), ...cost(140, 60, 70), life: 1200, requires: "htow" },
    { ...footprint("8x8SimpleSolid"), selectionScale: 4, researches: "Rhme Rhar Rhla Rhra" },
    { targetPriority: 4 },
  ),
  humanBuilding(
    "harm",
    named("Workshop", "Builds Flying Machines, Mortar Teams and Siege Engines."),
    { ...art("Workshop"), ...button(3, 1, "W"), ...cost(140, 140, 60), life: 1200, requires: "hkee hbla" },
    { ...footprint("12x12Simple"), selectionScale: 4.25 },
    { trains: "hgyr hmtm hmtt hrtt", researches: "Rhgb Rhfl Rhrt Rhfc Rhfs", targetPriority: 5 },
  ),
  humanBuilding(
    "hars",
    named("Arcane Sanctum", "Trains Priests, Sorceresses and Spell Breakers."),
    { ...art("ArcaneSanctum"), ...button(2, 1, "R"), ...cost(150, 140, 70), life: 1050, requires: "hkee" },
    { ...footprint("12x12Simple"), selectionScale: 3.75, material: "Stone" },
    { trains: "hmpr hsor hspt", researches: "Rhpt Rhst Rhse Rhss", targetPriority: 5 },
  ),
  humanBuilding(
    "hgra",
    named("Gryphon Aviary", "Trains Gryphon Riders and Skyhawk Riders."),
    { ...art("GryphonAviary"), ...button(1, 2, "G"), ...cost(140, 150, 75), life: 1200 },
    { ...footprint("8x8SimpleSolid"), collisionRadius: 100, selectionScale: 4 },
    { trains: "hgry hdhw", researches: "Rhhb Rhcd", requires: "hkee hlum", targetPriority: 5 },
  ),
  humanBuilding(
    "hvlt",
    named("Arcane Vault", SHOP_TIP),
    { ...SHOP, ...art("ArcaneVault"), ...button(2, 2, "V"), life: 485, abilities: "Abds Aall Apit" },
    { makesItems: "sreg mcri plcl phea pman stwp tsct ofir ssan" },
  ),

  humanBuilding(
    "hwtw",
    named("Scout Tower", "Sees far. It has no weapon until it is upgraded."),
    { ...TOWER, ...art("HumanTower", "HumanWatchTower"), ...button(0, 2, "T"), ...cost(30, 20, 25) },
    { ...health(300, 0, "small"), repairTime: 20, nightSight: 1000, upgradesTo: "hgtw hctw hatw" },
  ),
  humanBuilding(
    "hgtw",
    upgraded("Guard Tower", "Shoots arrows at ground and air.", "first"),
    { ...TOWER, ...art("HumanTower", "GuardTower"), ...button(0, 2, "G"), ...cost(100, 70, 50) },
    { ...health(500, 5, "large"), level: 1, acquisitionRange: 700, launchZ: 145, requires: "hlum" },
    { targetPriority: 2 },
    weapon("pierce 22+1d5", 700, swing(0.9, 0.3, 0.3), missile("GuardTowerMissile", 1800, 0.15)),
  ),
  humanBuilding(
    "hctw",
    upgraded("Cannon Tower", "Shells crowds on the ground.", "second"),
    { ...TOWER, ...art("HumanTower", "CannonTower"), ...button(1, 2, "C"), ...cost(200, 120, 75) },
    { life: 600, level: 1, acquisitionRange: 800, launchZ: 160, requires: "harm", targetPriority: 3 },
    ...artillery(
      weapon("siege 89+1d22", 800, swing(2.5, 0.3, 0.3), missile("CannonTowerMissile", 700, 0.35)),
      splash([50, 100, 125], [0.5, 0.1], `${SHELL_TARGETS} notself`),
    ),
  ),
  humanBuilding(
    "hatw",
    upgraded("Arcane Tower", "Burns the mana of whatever it hits.", "third"),
    { ...TOWER, ...art("HumanTower", "HumanArcaneTower"), ...button(2, 2, "N"), ...cost(100, 70, 50) },
    { ...health(500, 5, "large"), level: 1, acquisitionRange: 800, launchZ: 245, deathTime: 2.67 },
    { abilities: "Abds Afbt AHta Adts", targetPriority: 2 },
    weapon(
      "pierce 7+1d3",
      800,
      swing(1, 0.3, 0.3),
      homing("Abilities\\Spells\\Undead\\OrbOfDeath\\OrbOfDeathMissile", 1500, 0.15),
    ),
  ),
];
