import {
  CASTER,
  LARGE_BOUNTY,
  MEDIUM_BOUNTY,
  SHELL_TARGETS,
  SIEGE_ENGINE,
  SMALL_BOUNTY,
  SUMMONED,
  WARD,
  WORKER,
  WORKER_BOUNTY,
} from "../common/unit-kinds.ts";
import {
  artIn,
  artillery,
  bounty,
  button,
  casting,
  cost,
  FLYER,
  HITS_AIR,
  HITS_GROUND,
  health,
  homing,
  icon,
  LEAVES_NOTHING,
  MACHINE,
  mana,
  missile,
  named,
  sight,
  splash,
  swing,
  type UnitPart,
  type UnitValues,
  unit,
  weapon,
} from "../source/index.ts";

const art = artIn("units\\undead");

/** The undead heal only on blight. */
export const UNDEAD: UnitValues = { classes: "undead", lifeRegeneration: 2, regenerationType: "blight" };

function undead(id: string, ...parts: readonly UnitPart[]) {
  return unit(id, UNDEAD, ...parts);
}

const CRYPT_FIEND = [
  { ...art("CryptFiend"), ...button(1, 0, "F"), ...cost(215, 40, 30, 3), ...MEDIUM_BOUNTY, level: 3 },
  { ...health(550, 0, "medium"), turnRate: 0.5, formationRank: 2, targetPriority: 4, castPoint: 0 },
  { walkAnimationSpeed: 180, modelScale: 0.9, selectionScale: 1.85, deathTime: 3.04 },
  { upgrades: "Rura Rucr Ruwb Rubu Rupm Rguv", requires: "ugrv" },
];

const GARGOYLE = [
  { ...button(2, 0, "A"), ...cost(185, 30, 35, 2), ...SMALL_BOUNTY, level: 2, material: "Stone" },
  { turnRate: 0.5, formationRank: 2, targetPriority: 3, daySight: 1600, deathType: LEAVES_NOTHING },
  { selectionScale: 1.25, upgrades: "Rura Rucr Rusf Rguv" },
];

const SKELETON = [
  { ...SUMMONED, ...bounty(3, 3, 3), level: 1, material: "Wood", upgrades: "Ruar Rume Rusl Rguv" },
  { speed: 270, turnRate: 0.5, walkAnimationSpeed: 180, collisionRadius: 31 },
  { castPoint: 0.5, deathTime: 5.034 },
];

const BEETLE = {
  ...SUMMONED,
  ...SMALL_BOUNTY,
  ...art("Scarab", "CarrionScarabs"),
  name: "Carrion Beetle",
  speed: 270,
  walkAnimationSpeed: 63,
  deathTime: 3.03,
};
const MIDDLE_BEETLE = [
  { ...BEETLE, ...health(275, 2, "large"), level: 2, targetPriority: 2, collisionRadius: 16 },
  { modelScale: 1.1, selectionScale: 1.5, red: 170, green: 170, abilities: "Abu2" },
];
const GREAT_BEETLE = [
  { ...BEETLE, ...health(410, 2, "large"), level: 3, targetPriority: 2 },
  { modelScale: 1.3, selectionScale: 1.75, green: 170, blue: 170, abilities: "Abu3" },
];
const BURROWED = { speed: 0, regenerationType: "always", animationTags: "alternate" };
const BITE = swing(1.5, 0.33, 0.64);

const FROST_BREATH = { ...swing(3, 0.5, 0.55), ...homing("FrostWyrmMissile", 800, 0.1) };

export const UNDEAD_UNITS = [
  undead(
    "uaco",
    named("Acolyte", "Works a haunted mine, and summons buildings that then rise by themselves."),
    { ...WORKER, ...art("Acolyte"), ...button(0, 0, "C"), ...health(220, 0, "medium") },
    { classes: "Peon undead", speed: 220, walkAnimationSpeed: 150 },
    { abilities: "Aaha Arst Alam Auns", upgrades: "Rguv" },
    { builds: "unpl uzig usep ugrv uaod utod uslh ubon usap ugol utom" },
    weapon("normal 8+1d2", 90, swing(2.5, 0.4, 0.5)),
  ),
  undead(
    "ushd",
    named("Shade", "An unseen scout that sees the invisible. It cannot attack."),
    { ...art("Shade"), ...cost(0, 0, 15, 1), ...health(125, 0, "medium"), ...WORKER_BOUNTY, level: 1 },
    { moveType: "hover", moveHeight: 30, speed: 350, collisionRadius: 16, daySight: 1900, castPoint: 0.5 },
    { material: "Ethereal", deathType: LEAVES_NOTHING, abilities: "Atru Agho", upgrades: "Rguv" },
  ),
  undead(
    "ugho",
    named("Ghoul", "A cheap, quick fighter that also chops lumber."),
    { ...art("Ghoul"), ...button(0, 0, "G"), ...cost(120, 0, 18, 2), ...SMALL_BOUNTY },
    { ...health(340, 0, "large"), level: 2, targetPriority: 5, castPoint: 0, deathTime: 1.67 },
    { speed: 270, turnRate: 0.5, walkAnimationSpeed: 220, collisionRadius: 31, selectionScale: 1.1 },
    { abilities: "Acan Ahrl Aiun", upgrades: "Ruar Rume Rugf Ruac Rupm Rguv" },
    weapon("normal 10+2d2", 90, swing(1.3, 0.39, 0.44)),
    weapon("normal 0+2d1", 66, swing(1.35, 0.433, 0.433), { targets: "tree", rangeSlack: 120, shown: false }),
  ),
  undead(
    "ucry",
    named("Crypt Fiend", "A spider that strikes from afar. Can learn to web flyers, and to burrow."),
    ...CRYPT_FIEND,
    { speed: 270, acquisitionRange: 700, countsAs: "ucrm" },
    { abilities: "Aweb Aspa Abur Aiun", autocastAbility: "Aweb" },
    weapon("pierce 25+1d6", 550, swing(2, 0.64, 0.36), missile("CryptFiendMissile", 500, 0.15), HITS_GROUND),
  ),
  undead("ucrm", named("Burrowed Crypt Fiend"), ...CRYPT_FIEND, {
    ...BURROWED,
    lifeRegeneration: 5,
    abilities: "Aspa Abur Aiun",
  }),
  undead(
    "ugar",
    named("Gargoyle", "Rips other flyers apart. Can learn to turn to stone and heal."),
    FLYER,
    ...GARGOYLE,
    { ...art("Gargoyle"), ...health(410, 3, "none"), speed: 350, castPoint: 0, launchZ: 25, deathTime: 2.5 },
    { abilities: "Astn", requires: "ugrv unp1", countsAs: "ugrm" },
    weapon("normal 60+1d10", 128, swing(1.4, 0.33, 1), HITS_AIR),
    weapon("pierce 17+1d4", 300, swing(2.2, 0.633, 0.7), homing("GargoyleMissile", 900), HITS_GROUND),
  ),
  undead(
    "ugrm",
    named("Stone Gargoyle"),
    ...GARGOYLE,
    { ...art("Gargoyle", "StoneForm"), ...health(410, 15, "none"), castPoint: 0.5, deathTime: 1 },
    { abilities: "Astn ACmi", requires: "ugrv unp2", animationTags: "alternate" },
  ),
  undead(
    "uabo",
    named("Abomination", "A heap of stitched flesh that takes a beating. Can learn to spread disease."),
    { ...art("Abomination"), ...button(1, 0, "A"), ...cost(240, 70, 40, 4), ...LARGE_BOUNTY, repairTime: 45 },
    { ...health(1175, 2, "large"), level: 4, targetPriority: 2, deathTime: 2.17 },
    { speed: 270, turnRate: 0.4, walkAnimationSpeed: 210, collisionRadius: 48 },
    { modelScale: 0.9, selectionScale: 2.1 },
    { abilities: "Aap1 Aiun Acn2", upgrades: "Ruar Rume Rupc Rupm Rguv", requires: "unp2" },
    weapon("normal 32+1d7", 128, swing(1.9, 0.5, 1.17)),
  ),
  unit(
    "umtw",
    named("Meat Wagon", "Flings carrion at buildings and crowds, and carries corpses."),
    { ...SIEGE_ENGINE, ...art("MeatWagon"), ...button(0, 0, "M"), ...cost(230, 50, 36, 4), ...SMALL_BOUNTY },
    { ...health(380, 2, "large"), targetPriority: 3, turnRate: 0.6, castPoint: 0.5, launchZ: 150 },
    { walkAnimationSpeed: 150, selectionScale: 2.5, deathTime: 1.7 },
    { abilities: "Sch2 Amel Amed Apts Aexh", upgrades: "Rupc Rume Rguv" },
    ...artillery(
      weapon("siege 70+1d18", 1150, swing(4, 0.7, 1.3), missile("MeatwagonMissile", 900, 0.3)),
      splash([25, 50, 150], [0.4, 0.25], SHELL_TARGETS),
    ),
  ),
  undead(
    "unec",
    named("Necromancer", "Raises skeletons from corpses. Can learn Unholy Frenzy and Cripple."),
    { ...CASTER, ...art("Necromancer"), ...button(0, 0, "N"), ...cost(145, 20, 24, 2), ...MEDIUM_BOUNTY },
    { ...health(305, 0, "none"), ...casting(0.5, 0.5), targetPriority: 8, nightSight: 900 },
    { selectionScale: 1.25, deathTime: 1.5 },
    { abilities: "Acri Arai Auhf Aiun", upgrades: "Rusl Rune Rusm Rupm Rguv" },
    weapon("magic 7+1d2", 600, swing(1.8, 0.53, 0.47), homing("NecromancerMissile", 900)),
  ),
  undead(
    "uban",
    named("Banshee", "Curses foes so that they miss. Can learn Anti-magic Shell and Possession."),
    { ...CASTER, ...art("Banshee"), ...button(1, 0, "B"), ...cost(155, 30, 28, 2), ...SMALL_BOUNTY },
    { ...health(285, 0, "none"), ...casting(0.5, 0.83), targetPriority: 7, acquisitionRange: 700 },
    { moveType: "hover", moveHeight: 50, material: "Ethereal", deathType: LEAVES_NOTHING, deathTime: 1.17 },
    { abilities: "Aam2 Acrs Aps2 Aiun", autocastAbility: "Acrs", upgrades: "Ruba Rupm Rguv" },
    weapon("magic 8+1d5", 600, swing(1.5, 0.56, 0.51), homing("BansheeMissile", 900)),
  ),
  unit(
    "uobs",
    named("Obsidian Statue", "Restores the life or the mana of the units around it."),
    { ...MACHINE, ...art("ObsidianStatue"), ...button(2, 0, "O"), ...cost(200, 35, 35, 3), ...LARGE_BOUNTY },
    { ...health(550, 4, "large"), ...mana(600, 400, 1.5), level: 2, material: "Stone", castPoint: 0.5 },
    { speed: 270, turnRate: 0.5, formationRank: 3, daySight: 1200, acquisitionRange: 600 },
    { walkAnimationSpeed: 210, modelScale: 0.85, selectionScale: 2.1 },
    { deathType: LEAVES_NOTHING, deathTime: 0.94 },
    { abilities: "Arpl Arpm Aave", upgrades: "Rusp Rguv", requires: "utom", countsAs: "ubsp", flees: false },
    weapon("magic 6+1d2", 575, swing(2.1, 0.53, 0.47), homing("FarseerMissile", 1200, 0.15)),
  ),
  undead(
    "ubsp",
    named("Destroyer", "A flyer that is immune to magic, and feeds on it."),
    { ...FLYER, ...art("ObsidianStatue", "Destroyer"), ...cost(300, 85, 1, 5), ...LARGE_BOUNTY },
    { ...health(900, 3, "small"), ...mana(400, 0, -3), ...sight(1400, 1000), level: 5, material: "Stone" },
    { speed: 320, targetPriority: 8, castPoint: 0.83, launchZ: 10, repairTime: 60, deathTime: 1.67 },
    { walkAnimationSpeed: 350, modelScale: 0.85, selectionScale: 1.5, animationTags: "alternate" },
    { abilities: "Advm Afak Aave Aabs ACmi", autocastAbility: "Afak", upgrades: "Rura Rucr Rusp Rguv" },
    weapon(
      "magic 18+1d3",
      450,
      swing(1.35, 0.633, 0.337),
      homing("AvengerMissile", 900),
      splash([], [], "ground air structure debris enemy"),
    ),
  ),
  undead(
    "ufro",
    named("Frost Wyrm", "A dragon of bone whose breath slows all that it hits."),
    { ...FLYER, ...art("FrostWyrm"), ...button(0, 0, "F"), ...cost(385, 120, 65, 7), ...LARGE_BOUNTY },
    { ...health(1350, 1, "small"), ...casting(0.5, 0.4), level: 6, speed: 270, targetPriority: 6 },
    { launchZ: -60, selectionScale: 2.25, deathTime: 2 },
    { abilities: "Afrz Afrb", upgrades: "Rura Rucr Rufb Rguv" },
    weapon(
      "magic 91+2d12",
      300,
      FROST_BREATH,
      HITS_GROUND,
      splash([25, 50, 200], [0.2, 0.1], "ground air structure debris enemy"),
    ),
    weapon("magic 83+1d11", 300, FROST_BREATH, HITS_AIR, { weaponType: "msplash" }),
  ),

  undead(
    "uske",
    ...SKELETON,
    { ...art("Skeleton", "SkeletonWarrior"), name: "Skeleton Warrior", buildTime: 18 },
    { ...health(180, 1, "large"), ...sight(800, 600) },
    weapon("normal 13+1d2", 90, swing(2, 0.56, 0.44)),
  ),
  undead(
    "uskm",
    ...SKELETON,
    { ...art("SkeletonMage"), name: "Skeletal Mage", buildTime: 30, formationRank: 2 },
    { ...health(230, 0, "medium"), ...sight(1400, 900), acquisitionRange: 700, launchZ: 70 },
    weapon("pierce 10+1d2", 500, swing(1.5, 0.5, 0.5), homing("SkeletalMageMissile", 900)),
  ),
  undead(
    "ucs1",
    { ...BEETLE, ...health(140, 2, "large"), level: 1, collisionRadius: 16 },
    { modelScale: 0.9, selectionScale: 1.25 },
    weapon("normal 7+1d2", 90, BITE),
  ),
  undead("ucs2", ...MIDDLE_BEETLE, { countsAs: "ucsB" }, weapon("normal 14+1d4", 90, BITE)),
  undead("ucs3", ...GREAT_BEETLE, { countsAs: "ucsC" }, weapon("normal 21+1d6", 90, BITE)),
  undead("ucsB", ...MIDDLE_BEETLE, BURROWED, { name: "Burrowed Carrion Beetle" }),
  undead("ucsC", ...GREAT_BEETLE, BURROWED, { name: "Burrowed Carrion Beetle" }),
  unit(
    "uloc",
    { ...FLYER, ...art("Locust", "LocustSwarm"), name: "Locust", ...cost(0, 0, 20), ...SMALL_BOUNTY },
    { ...health(65, 0, "small"), ...sight(0, 0), ...casting(0, 0), classes: "undead", abilities: "Aloc" },
    { speed: 400, moveHeight: 150, turnRate: 0.2, formationRank: 0, acquisitionRange: 900 },
    { walkAnimationSpeed: 700, launchZ: 0, deathTime: 1, propulsionWindow: 170, repulses: false },
    weapon("spells 12+1d2", 10, swing(1, 0, 0), missile("LocustMissile", 500, 0.15), {
      targets: "enemy air ground",
    }),
  ),
  unit(
    "uplg",
    { ...WARD, ...art("PlagueCloud"), name: "Disease Cloud", ...health(100, 0, "medium"), ...sight(0, 0) },
    { classes: "_", moveType: "amph", targetPriority: 0, abilities: "Aap2", upgrades: "Rguv" },
    { icon: icon("PlagueCloud", "poison-cloud", "poison") },
  ),
];
