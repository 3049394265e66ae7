import { ALTAR, ALTAR_TIP, HALL, SHOP, SHOP_TIP, upgraded } from "../common/unit-kinds.ts";
import {
  artIn,
  building,
  button,
  cost,
  footprint,
  health,
  missile,
  named,
  sight,
  swing,
  type UnitPart,
  weapon,
} from "../source/index.ts";
import { THROWN_SPEAR } from "./units.ts";

const art = artIn("buildings\\orc");

function orcBuilding(id: string, ...parts: readonly UnitPart[]) {
  const usual = { abilities: "Abds Aspi", upgrades: "Rosp Rgfo", selectionScale: 4.5, deathTime: 0.64 };
  return building(id, usual, footprint("12x12Simple"), ...parts);
}

const GREAT_HALL = {
  ...HALL,
  ...footprint("16x16Simple"),
  foodMade: 10,
  collisionRadius: 176,
  selectionScale: 6.6,
  abilities: "Abdl Aspi Argl",
  trains: "opeo",
  researches: "Ropg Ropm",
};
const STRONGHOLD = { ...GREAT_HALL, ...button(0, 2, "U"), repairTime: 120 };
const DEFENCE = { level: 1, collisionRadius: 72, upgrades: "Rosp Rorb Rgfo" };

export const ORC_BUILDINGS = [
  orcBuilding(
    "ogre",
    named("Great Hall", "Trains Peons, and takes in their gold and lumber."),
    { ...GREAT_HALL, ...art("GreatHall"), ...button(0, 0, "H"), ...cost(385, 185, 150) },
    { life: 1500, upgradesTo: "ostr" },
  ),
  orcBuilding(
    "ostr",
    upgraded("Stronghold", "Opens the way to casters, beasts and a second hero.", "first"),
    { ...STRONGHOLD, ...art("GreatHall", "Stronghold"), ...cost(700, 375, 140) },
    { life: 2000, material: "Stone", upgradesTo: "ofrt", targetPriority: 7 },
  ),
  orcBuilding(
    "ofrt",
    upgraded("Fortress", "Opens the way to Minotaurs, the last upgrades and a third hero.", "second"),
    { ...STRONGHOLD, ...art("GreatHall", "Fortress"), ...cost(1025, 565, 140), life: 2500, requires: "oalt" },
    { targetPriority: 8 },
  ),
  orcBuilding("oalt", named("Altar of Storms", ALTAR_TIP), {
    ...ALTAR,
    ...art("AltarOfStorms"),
    armorPerUpgrade: 0,
    trains: "Obla Ofar Otch Oshd",
  }),
  orcBuilding(
    "obar",
    named("Barracks", "Trains Grunts, spear throwers and Demolishers."),
    { ...art("OrcBarracks", "Barracks"), ...button(1, 0, "B"), ...cost(180, 50, 60), life: 1200 },
    { trains: "ogru ohun otbk ocat", researches: "Robs Rotr Robk Robf", targetPriority: 9 },
  ),
  orcBuilding(
    "ofor",
    named("War Mill", "Takes in lumber, and improves weapons, armour and defences."),
    { ...art("WarMill", "Forge"), ...button(2, 0, "M"), ...cost(205, 0, 70), life: 1000, repairTime: 60 },
    { ...footprint("6x6SimpleSolid"), selectionScale: 3.5 },
    { abilities: "Abds Aspi Arlm", researches: "Rome Roar Rora Rosp Rorb", targetPriority: 4 },
  ),
  orcBuilding(
    "otto",
    named("Great Totem", "Trains Minotaurs."),
    { ...art("TaurenTotem"), ...button(0, 2, "T"), ...cost(135, 155, 70), life: 1200, selectionScale: 3.25 },
    { trains: "otau", researches: "Rows", requires: "ofrt ofor", targetPriority: 4 },
  ),
  orcBuilding(
    "osld",
    named("Spirit Lodge", "Trains Shamans, Witch Doctors and Spirit Walkers."),
    { ...art("SpiritLodge"), ...button(2, 1, "S"), ...cost(150, 150, 70), life: 800, selectionScale: 3.5 },
    { trains: "oshm odoc ospm", researches: "Rowd Rost Rowt", requires: "ostr", targetPriority: 5 },
  ),
  orcBuilding(
    "obea",
    named("Beast Pens", "Trains Raiders, Drum Beasts, Wind Riders and Bat Riders."),
    { ...art("Beastiary"), ...button(3, 1, "E"), ...cost(145, 140, 60), life: 1100 },
    { trains: "orai okod owyv otbr", researches: "Roen Rovs Rwdm Rolf", requires: "ostr", targetPriority: 5 },
  ),
  orcBuilding(
    "ovln",
    named("Charm Hut", SHOP_TIP),
    { ...SHOP, ...art("VoodooLounge"), ...button(1, 2, "V"), life: 500, abilities: "Abds Aall Aspi Apit" },
    { makesItems: "shas hslv plcl phea pman stwp tgrh oli2" },
  ),
  orcBuilding(
    "otrb",
    named("Burrow", "Provides food for more units. Peons inside it throw spears."),
    { ...DEFENCE, ...art("TrollBurrow"), ...button(0, 1, "O"), ...cost(160, 40, 50), foodMade: 10 },
    { ...health(600, 5, "large"), ...sight(800, 800), acquisitionRange: 700, targetPriority: 3 },
    { ...footprint("6x6SimpleSolid"), selectionScale: 2.75, abilities: "Abds Aspi Abun Abtl Astd Arbr" },
    weapon("pierce 22+1d5", 700, swing(4, 0.3, 0.3), THROWN_SPEAR),
  ),
  orcBuilding(
    "owtw",
    named("Watch Tower", "Shoots arrows at ground and air."),
    { ...DEFENCE, ...art("WatchTower", "OrcTower"), ...button(3, 0, "W"), ...cost(110, 80, 60) },
    { ...health(500, 3, "large"), ...sight(1600, 800), acquisitionRange: 900, launchZ: 135 },
    { ...footprint("4x4SimpleSolid"), selectionScale: 2.5, deathTime: 2.34 },
    { abilities: "Abds Arbr Aspi", requires: "ofor", targetPriority: 2 },
    weapon("pierce 15+1d3", 800, swing(0.6, 0.3, 0.3), missile("GuardTowerMissile", 1800, 0.15)),
  ),
];
