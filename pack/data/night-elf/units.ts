import {
  CASTER,
  LARGE_BOUNTY,
  MEDIUM_BOUNTY,
  SIEGE_ENGINE,
  SMALL_BOUNTY,
  SUMMONED,
  WORKER,
} from "../common/unit-kinds.ts";
import {
  artIn,
  bounty,
  button,
  casting,
  cost,
  DECAYS_ONLY,
  FLYER,
  GROUND_TARGETS,
  HITS_AIR,
  HITS_GROUND,
  health,
  homing,
  LEAVES_NOTHING,
  mana,
  missile,
  named,
  sight,
  splash,
  swing,
  type UnitPart,
  type UnitValues,
  unit,
  type Weapon,
  weapon,
} from "../source/index.ts";

const art = artIn("units\\nightelf");

export const HEALS_AT_NIGHT: UnitValues = { lifeRegeneration: 0.5, regenerationType: "night" };

function elf(id: string, ...parts: readonly UnitPart[]) {
  return unit(id, HEALS_AT_NIGHT, ...parts);
}

const GLAIVE = weapon("siege 35+1d18", 1150, swing(3.5, 0.1, 1.9), missile("GlaiveMissile", 1400, 0.05), {
  lossPerTarget: 0.2,
  spillRadius: 50,
});

function glaive(solids: string): Weapon {
  const blast = splash([25, 50, 150], [0.4, 0.25], solids);
  return { ...GLAIVE, ...blast, weaponType: "aline", targets: `${solids} item ward` };
}

const BEAR_DRUID = [
  named("Bear Druid", "Roars an army on. Can learn Rejuvenation, and to fight as a bear."),
  { ...button(1, 0, "C"), ...cost(255, 80, 35, 4), ...MEDIUM_BOUNTY, repairTime: 30 },
  { level: 4, speed: 270, requires: "etoa" },
];

const CROW_DRUID = [
  named("Crow Druid", "Weakens armour with Faerie Fire. Can learn Cyclone, and to fly as a crow."),
  { ...CASTER, ...button(1, 0, "T"), ...cost(135, 20, 22, 2), ...health(300, 0, "none"), ...SMALL_BOUNTY },
  { selectionScale: 1.25, deathTime: 4.335 },
];
const CROW_BOLT = homing("DruidoftheTalonMissile", 900, 0.15);

const HIPPOGRYPH = {
  ...FLYER,
  ...MEDIUM_BOUNTY,
  targetPriority: 2,
  walkAnimationSpeed: 350,
  selectionScale: 1.5,
};
const GIANT_TARGETS = { targets: `${GROUND_TARGETS} tree wall` };
const SPIRIT = { ...SUMMONED, ...SMALL_BOUNTY, material: "Ethereal", lifeRegeneration: 1.6, upgrades: "_" };

function owl(id: string, speed: number, sightRange: number) {
  return unit(
    id,
    { ...FLYER, ...art("OwlScout", "Scout"), name: "Owl Scout", ...cost(0, 0, 1), speed },
    { ...health(40, 0, "medium"), ...sight(sightRange, sightRange), lifeRegeneration: 0.5 },
    { turnRate: 0.5, collisionRadius: 16, formationRank: 4, abilities: "Avul ACmi Adtg" },
    { walkAnimationSpeed: 300, modelScale: 1.2, selectionScale: 1.2 },
  );
}

export const NIGHT_ELF_UNITS = [
  elf(
    "ewsp",
    named("Wisp", "Gathers gold and lumber, grows buildings and mends them."),
    { ...WORKER, ...art("Wisp"), ...button(0, 0, "W"), ...cost(60, 0, 14, 1), ...health(120, 0, "medium") },
    { ...sight(1000, 750), moveType: "hover", speed: 270, castPoint: 0 },
    { material: "Ethereal", deathType: LEAVES_NOTHING, abilities: "Adtn Aren Awha Ault", upgrades: "Reuv" },
    { builds: "etol emow edos eaom eate eaow eaoe edob etrp eden" },
  ),
  elf(
    "earc",
    named("Archer", "Shoots far, at ground and air alike, but falls quickly once a blade reaches her."),
    { ...art("Archer"), ...button(0, 0, "A"), ...cost(130, 10, 20, 2), ...SMALL_BOUNTY },
    { ...health(245, 0, "medium"), level: 2, targetPriority: 2, acquisitionRange: 800 },
    { speed: 270, walkAnimationSpeed: 290, formationRank: 2, launchX: 11, launchY: 62, launchZ: 71 },
    { abilities: "Aco2 Ashm Aien Ault Aegr", upgrades: "Resm Rema Reib Remk Reuv Repm" },
    weapon("pierce 15+1d3", 500, swing(1.5, 0.72, 0.28), missile("Arrow\\ArrowMissile", 900, 0.15)),
  ),
  elf(
    "esen",
    named("Huntress", "A swift rider whose blade bounces from foe to foe."),
    { ...art("Huntress"), ...button(1, 0, "H"), ...cost(195, 20, 30, 3), ...MEDIUM_BOUNTY, requires: "edob" },
    { ...health(600, 2, "none"), ...casting(0.6, 0.4), level: 3, targetPriority: 3 },
    { speed: 350, walkAnimationSpeed: 240, selectionScale: 1.5 },
    { abilities: "Aesn Ashm Amgl Aien Ault", upgrades: "Resm Rema Resc Reuv Remg Repm" },
    weapon(
      "normal 15+1d3",
      225,
      swing(1.8, 0.46, 0.54),
      missile("SentinelMissile", 900, 0.1),
      splash([400], [], "ground structure debris enemy"),
      { ...HITS_GROUND, weaponType: "mbounce", mostTargets: 2, lossPerTarget: 0.5 },
    ),
  ),
  unit(
    "ebal",
    named("Glaive Thrower", "Hurls great blades from afar at buildings and crowds. Helpless up close."),
    { ...SIEGE_ENGINE, ...art("Ballista", "GlaiveThrower"), ...button(2, 0, "T"), ...cost(210, 65, 48, 3) },
    { ...health(300, 2, "large"), ...MEDIUM_BOUNTY, targetPriority: 2, enabledWeapons: 1 },
    { walkAnimationSpeed: 150, selectionScale: 3, deathTime: 3.34 },
    { abilities: "Aimp Ault", upgrades: "Resm Reuv Repb", requires: "edob" },
    glaive("ground structure debris wall"),
    glaive("ground structure debris wall tree"),
  ),
  elf(
    "edry",
    named("Dryad", "Immune to magic. Her spears slow and poison. Can learn Abolish Magic."),
    { ...art("Dryad"), ...button(0, 0, "D"), ...cost(145, 60, 30, 3), ...MEDIUM_BOUNTY, level: 3 },
    { ...health(435, 0, "none"), ...mana(200, 75, 0.75), targetPriority: 4, acquisitionRange: 800 },
    { speed: 350, turnRate: 0.5, walkAnimationSpeed: 380, formationRank: 2 },
    { launchZ: 125, selectionScale: 1.25, autocastAbility: "Aadm" },
    { abilities: "Aadm Amim Aspo Aien Ault", upgrades: "Resw Rerh Resi Reuv Repm" },
    weapon("pierce 16+1d3", 500, swing(2, 0.3, 0.7), missile("Dryadmissile", 1000, 0.15)),
  ),
  elf(
    "edoc",
    ...BEAR_DRUID,
    { ...art("DruidOfTheClaw"), ...health(430, 1, "large"), ...mana(200, 100, 0.666667) },
    { ...casting(0.5, 1.17), formationRank: 2, targetPriority: 7 },
    { walkAnimationSpeed: 240, selectionScale: 2, deathTime: 5 },
    { abilities: "Abrf Arej Aroa Aien Ault", upgrades: "Redc Reuv Repm Reeb", countsAs: "edcm" },
    weapon("normal 18+1d4", 100, swing(1.5, 0.33, 0.53)),
  ),
  elf(
    "edcm",
    ...BEAR_DRUID,
    { ...art("DruidOfTheClaw", "BearForm"), ...health(810, 3, "large"), ...mana(200, 100, 0.333333) },
    { buildTime: 30, lifeRegeneration: 1, targetPriority: 6 },
    { walkAnimationSpeed: 180, selectionScale: 2.5, animationTags: "alternateex" },
    { abilities: "Abrf Ara2 Aien Ault", upgrades: "Resw Rerh Reuv Redc Repm" },
    weapon("normal 26+1d6", 100, swing(1.5, 0.5, 0.83)),
  ),
  elf(
    "emtg",
    named("Mountain Giant", "A walking crag that draws attacks to itself, and can swing a tree."),
    { ...art("MountainGiant"), ...button(2, 0, "G"), ...cost(425, 100, 50, 7), ...LARGE_BOUNTY, level: 6 },
    { ...health(1600, 4, "medium"), ...casting(0, 3), lifeRegeneration: 1.5, material: "Stone" },
    { speed: 270, turnRate: 0.4, collisionRadius: 48, cargoSize: 2, daySight: 1200, targetPriority: 8 },
    { selectionScale: 3, deathType: DECAYS_ONLY, deathTime: 3.34, enabledWeapons: 1, requires: "etoa eden" },
    { abilities: "Atau Agra Arsk Assk Aien", upgrades: "Resw Rerh Rers Rehs Repm Reuv" },
    { propulsionWindow: 30 },
    weapon("normal 26+2d7", 128, swing(2.5, 0.49, 1), GIANT_TARGETS),
    weapon("siege 32+2d8", 250, swing(2.5, 0.49, 1), GIANT_TARGETS),
  ),
  elf(
    "ehip",
    named("Hippogryph", "Hunts other flyers. Can be tamed to carry an Archer."),
    { ...HIPPOGRYPH, ...art("Hippogryph", "Hippogriff"), ...button(0, 0, "H"), ...cost(160, 20, 30, 2) },
    { ...health(525, 0, "none"), level: 2, speed: 400 },
    { abilities: "Aco3 Ault", upgrades: "Resw Rerh Reht Reuv" },
    weapon("normal 49+1d8", 128, swing(1.05, 0.6, 0.37), HITS_AIR),
  ),
  elf(
    "ehpr",
    named("Hippogryph Rider", "An Archer on the wing."),
    { ...HIPPOGRYPH, ...art("RiddenHippogryph", "HippogriffRider"), ...button(0, 0, "R") },
    { ...cost(290, 30, 1, 4), ...health(765, 1, "small"), lifeRegeneration: 1, level: 4, speed: 350 },
    { abilities: "Adec Ault", upgrades: "Resm Rema Reib Remk Reht Reuv" },
    weapon("pierce 15+1d3", 400, swing(1.1, 0.633, 0.337), missile("Arrow\\ArrowMissile", 1500, 0.15)),
  ),
  elf(
    "edot",
    ...CROW_DRUID,
    { ...art("DruidOfTheTalon"), ...casting(0.7, 1.97), targetPriority: 5, acquisitionRange: 700 },
    { walkAnimationSpeed: 180, countsAs: "edtm" },
    { abilities: "Acyc Arav Afae Aien Ault", autocastAbility: "Afae", upgrades: "Redt Reuv Repm Reec" },
    weapon("magic 10+1d3", 600, swing(1.6, 0.5, 0.67), CROW_BOLT),
  ),
  elf(
    "edtm",
    ...CROW_DRUID,
    { ...FLYER, ...art("DruidOfTheTalon", "RavenForm"), animationTags: "alternateex" },
    { lifeRegeneration: 1, speed: 350, turnRate: 0.6, targetPriority: 3 },
    { abilities: "Arav Afa2 Ault", autocastAbility: "Afae", upgrades: "Resw Rerh Reuv Redt" },
    weapon("magic 34+1d7", 600, swing(1.75, 0.6, 0.57), CROW_BOLT, HITS_AIR),
  ),
  elf(
    "efdr",
    named("Faerie Dragon", "Slips out of the way of blows, and punishes those who cast spells."),
    { ...FLYER, ...art("FaerieDragon"), ...button(2, 0, "F"), ...cost(155, 25, 25, 2), ...MEDIUM_BOUNTY },
    { ...health(450, 0, "small"), ...mana(200, 75, 0.75), level: 3, material: "Ethereal", targetPriority: 8 },
    { speed: 350, nightSight: 1000, acquisitionRange: 600, launchZ: 11 },
    { selectionScale: 1.5, deathTime: 2.13 },
    { abilities: "Amim Amfl Apsh Ault", autocastAbility: "Apsh", upgrades: "Resw Rerh", requires: "eden" },
    weapon("pierce 13+1d3", 300, swing(1.75, 0.5, 0.8), homing("FaerieDragonMissile", 900, 0.15)),
  ),
  elf(
    "echm",
    named("Chimaera", "A two-headed flyer that lays waste to the ground. It cannot hit flyers."),
    { ...FLYER, ...art("Chimaera"), ...button(0, 0, "C"), ...cost(330, 70, 60, 5), ...LARGE_BOUNTY },
    { ...health(1000, 2, "small"), ...casting(0.7, 0.3), level: 5, targetPriority: 3, repairTime: 65 },
    { speed: 250, moveHeight: 280, turnRate: 0.5, acquisitionRange: 900, launchZ: -18, selectionScale: 2 },
    { abilities: "Acor Alit Ault", upgrades: "Resw Rerh Recb Reuv", enabledWeapons: 2 },
    weapon("siege 44+1d11", 850, swing(2.5, 0.7, 0.65), missile("ChimaeraAcidMissile", 1200), {
      targets: "structure debris",
    }),
    weapon(
      "magic 66+1d17",
      450,
      swing(2.5, 0.5, 0.5),
      missile("ChimaeraLightningMissile", 1500),
      HITS_GROUND,
      splash([50, 125, 200], [0.5, 0.1], "ground debris"),
    ),
  ),

  elf(
    "efon",
    { ...SUMMONED, ...art("Ent"), name: "Tree Warrior", buildTime: 30, ...bounty(1, 1, 3), level: 2 },
    { ...health(300, 0, "large"), armorPerUpgrade: 5, speed: 220, turnRate: 0.5 },
    { walkAnimationSpeed: 110, selectionScale: 1.5, deathTime: 3.14 },
    { abilities: "Ault", upgrades: "Reuv Renb" },
    weapon("normal 14+1d3", 100, swing(1.75, 0.467, 0.533)),
  ),
  unit(
    "espv",
    { ...SPIRIT, ...art("SpiritOfVengeance"), name: "Avatar of Vengeance", level: 7 },
    { ...health(1200, 2, "large"), ...mana(400, 400, 2), speed: 320, nightSight: 1000, launchZ: 140 },
    { walkAnimationSpeed: 290, selectionScale: 2, deathTime: 1 },
    { abilities: "ACmi Asp1 ACrk Avng", autocastAbility: "Avng" },
    weapon("normal 24+1d12", 450, swing(1.35, 0.33, 0.64), homing("SpiritOfVengeanceMissile", 1200, 0.1)),
  ),
  unit(
    "even",
    { ...SPIRIT, ...art("Vengeance", "AvengingWatcher"), name: "Spirit of Vengeance", level: 2 },
    { ...health(500, 5, "large"), speed: 270, launchZ: 45, abilities: "Avul" },
    { walkAnimationSpeed: 290, deathTime: 1.13 },
    weapon("pierce 16+1d5", 450, swing(1.35, 0.33, 0.64), homing("VengeanceMissile", 1200, 0.1)),
  ),
  owl("nowl", 270, 1000),
  owl("now2", 350, 1500),
  owl("now3", 400, 2200),
];
