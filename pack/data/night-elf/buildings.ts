import { MINE } from "../common/economy.ts";
import { ALTAR, ALTAR_TIP, HALL, SHOP, SHOP_TIP, upgraded } from "../common/unit-kinds.ts";
import {
  artIn,
  bounty,
  building,
  button,
  casting,
  cost,
  footprint,
  health,
  homing,
  LEAVES_NOTHING,
  mana,
  named,
  sight,
  splash,
  swing,
  type UnitPart,
  type UnitValues,
  type Weapon,
  weapon,
} from "../source/index.ts";
import { HEALS_AT_NIGHT } from "./units.ts";

const art = artIn("buildings\\nightelf");

function elfBuilding(id: string, ...parts: readonly UnitPart[]) {
  return building(
    id,
    { material: "Stone", selectionScale: 4, abilities: "Abds", upgrades: "Rgfo" },
    ...parts,
  );
}

/** A building that can uproot and walk. */
const ANCIENT: UnitValues = {
  ...HEALS_AT_NIGHT,
  ...footprint("12x12Simple"),
  classes: "Ancient",
  level: 1,
  armor: 2,
  armorPerUpgrade: 5,
  moveType: "foot",
  speed: 40,
  turnRate: 0.4,
  walkAnimationSpeed: 100,
  formationRank: 4,
  ...casting(0.5, 0.51),
  deathTime: 6,
  enabledWeapons: 1,
  abilities: "Abds Aeat Aro1",
  upgrades: "Renb Rgfo",
};

/** The same blow twice: rooted, when it shows no attack button, and uprooted. */
function limbs(damage: string, damagePoint: number, backswing: number): Weapon[] {
  const blow = weapon(damage, 128, swing(2.5, damagePoint, backswing));
  return [{ ...blow, shown: false }, blow];
}

const GREAT_TREE: UnitValues = {
  ...ANCIENT,
  ...HALL,
  ...footprint("12x12TreeOfLife"),
  classes: "TownHall Ancient",
  material: "Wood",
  foodMade: 10,
  selectionScale: 4.75,
  abilities: "Aent Aeat Aro1 Abdl Atol Arlm",
  trains: "ewsp",
  researches: "Renb Repm",
};

export const NIGHT_ELF_BUILDINGS = [
  elfBuilding(
    "etol",
    named("Tree of Life", "Trains Wisps, and entangles a gold mine for them to work."),
    { ...GREAT_TREE, ...art("TreeOfLife"), ...button(0, 0, "T"), ...cost(340, 185, 120) },
    { life: 1300, upgradesTo: "etoa" },
    ...limbs("normal 40+1d10", 0.4, 0.6),
  ),
  elfBuilding(
    "etoa",
    upgraded("Tree of Ages", "Opens the way to Dryads, druids, flyers and a second hero.", "first"),
    { ...GREAT_TREE, ...art("TreeOfLife", "TreeOfAges"), ...button(0, 2, "U"), ...cost(660, 365, 140) },
    { life: 1700, level: 2, repairTime: 120, modelScale: 1.15, upgradesTo: "etoe", targetPriority: 7 },
    ...limbs("normal 48+1d12", 0.4, 0.6),
  ),
  elfBuilding(
    "etoe",
    upgraded("Tree of Eternity", "Opens the way to Chimaeras, the last upgrades and a third hero.", "second"),
    { ...GREAT_TREE, ...art("TreeOfLife", "TreeOfEternity"), ...button(0, 2, "U"), ...cost(990, 565, 140) },
    { life: 2000, level: 3, repairTime: 130, modelScale: 1.3, requires: "eate", targetPriority: 8 },
    ...limbs("normal 59+1d15", 0.4, 0.6),
  ),
  elfBuilding(
    "egol",
    named("Entangled Gold Mine", "Yields gold while Wisps are inside it."),
    { ...MINE, ...art("EntangledGoldMine", "GoldMine"), ...cost(0, 0, 60), ...health(800, 2, "fort") },
    { armorPerUpgrade: 5, material: "Wood", selectionScale: 5.5, abilities: "Abds Aenc Slo2 Adri Aegm" },
  ),
  elfBuilding(
    "emow",
    named("Moon Well", "Provides food for more units. Its water restores life and mana."),
    { ...art("MoonWell"), ...button(0, 1, "M"), ...cost(180, 40, 50), life: 600, foodMade: 10 },
    { ...footprint("6x6SimpleSolid"), collisionRadius: 72, selectionScale: 3, deathTime: 2.34 },
    { ...mana(300, 100, 1.25), abilities: "Abds Ambt", upgrades: "Rews Rgfo", targetPriority: 2 },
  ),
  elfBuilding(
    "eate",
    named("Altar of Elders", ALTAR_TIP),
    {
      ...ALTAR,
      ...art("AltarOfElders"),
      armorPerUpgrade: 0,
      trains: "Edem Ekee Emoo Ewar",
    },
    { targetPriority: 6 },
  ),
  elfBuilding(
    "edob",
    named("Hunter's Hall", "Improves weapons, armour and night sight."),
    { ...art("HuntersHall"), ...button(2, 0, "H"), ...cost(210, 100, 60), life: 1100, requires: "etol" },
    { ...footprint("8x8SimpleSolid"), selectionScale: 4.2, researches: "Resm Rema Resw Rerh Reuv Rews" },
  ),
  elfBuilding(
    "edos",
    named("Chimaera Roost", "Hatches Chimaeras."),
    { ...art("ChimaeraRoost"), ...button(1, 2, "C"), ...cost(140, 190, 80), life: 1200, targetPriority: 2 },
    { ...footprint("8x8SimpleSolid"), trains: "echm", researches: "Recb", requires: "etoe eaow" },
  ),

  elfBuilding(
    "eaom",
    named("Ancient of War", "Trains Archers, Huntresses and Glaive Throwers."),
    { ...ANCIENT, ...art("AncientOfWar", "AncientOfTheEarth"), ...button(1, 0, "R"), ...cost(150, 60, 60) },
    { life: 1000, trains: "earc esen ebal", researches: "Resc Reib Remk Remg Repb", targetPriority: 5 },
    ...limbs("normal 44+1d11", 0.59, 0.81),
  ),
  elfBuilding(
    "eaoe",
    named("Ancient of Lore", "Trains Dryads, Bear Druids and Mountain Giants."),
    { ...ANCIENT, ...art("AncientOfLore"), ...button(2, 1, "L"), ...cost(155, 145, 70), life: 900 },
    { trains: "edry edoc emtg", researches: "Resi Redc Rers Rehs Reeb", requires: "etoa edob" },
    { targetPriority: 4 },
    ...limbs("normal 40+1d10", 0.5, 0.67),
  ),
  elfBuilding(
    "eaow",
    named("Ancient of Wind", "Trains Hippogryphs, Crow Druids and Faerie Dragons."),
    { ...ANCIENT, ...art("AncientOfWind", "AncientOfTheMoon"), ...button(0, 2, "W"), ...cost(150, 140, 60) },
    { life: 900, trains: "ehip edot efdr", researches: "Redt Reht Reec", requires: "etoa" },
    { targetPriority: 3 },
    ...limbs("normal 37+1d9", 0.5, 0.67),
  ),
  elfBuilding(
    "eden",
    named("Ancient of Wonders", SHOP_TIP),
    { ...SHOP, ...ANCIENT, ...art("AncientOfWonder", "AncientOfWonders"), ...button(2, 2, "D") },
    { gold: 90, life: 450, collisionRadius: 144, deathTime: 3.2, abilities: "Abds Aall Aeat Aro1 Apit" },
    { makesItems: "moon plcl dust phea pman stwp spre oven pams", targetPriority: 6 },
    ...limbs("normal 20+1d5", 0.5, 0.67),
  ),
  elfBuilding(
    "etrp",
    named("Ancient Protector", "Throws boulders at ground and air while it is rooted."),
    { ...ANCIENT, ...art("AncientProtector", "Treant"), ...button(3, 0, "P"), ...cost(135, 80, 60) },
    { ...health(600, 1, "fort"), ...sight(1900, 800), level: 3, armorPerUpgrade: 2, material: "Wood" },
    { ...footprint("6x6SimpleSolid"), selectionScale: 3, deathType: LEAVES_NOTHING, deathTime: 3 },
    { acquisitionRange: 700, launchZ: 310, enabledWeapons: 3, abilities: "Abds Aeat Aro2", requires: "edob" },
    { targetPriority: 4, ...bounty(40, 3, 3) },
    weapon("normal 25+1d8", 128, swing(1.5, 0.4, 0.6)),
    weapon(
      "pierce 44+1d10",
      700,
      swing(2, 0.6, 0.4),
      homing("AncientProtectorMissile", 750, 0.1),
      splash([25, 75, 125], [0.15, 0.05], "ground structure debris wall enemy neutral"),
    ),
  ),
];
