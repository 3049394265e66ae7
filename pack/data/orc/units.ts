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
} from "../common/unit-kinds.ts";
import {
  artIn,
  artillery,
  button,
  casting,
  cost,
  FLYER,
  HITS_GROUND,
  health,
  homing,
  mana,
  missile,
  named,
  sight,
  splash,
  swing,
  type UnitValues,
  unit,
  type Weapon,
  weapon,
} from "../source/index.ts";

const art = artIn("units\\orc");

export const THROWN_SPEAR = missile("HunterMissile", 1200, 0.15);

const SPEAR_THROWER = [
  { ...button(1, 0, "T"), ...cost(135, 20, 20, 2), ...SMALL_BOUNTY, level: 2, requires: "ofor" },
  { speed: 270, walkAnimationSpeed: 240, formationRank: 2, targetPriority: 2 },
  { launchZ: 113, selectionScale: 1.1 },
  weapon("pierce 22+1d5", 450, swing(2.31, 0.31, 0.86), THROWN_SPEAR),
];

const SPIRIT_WALKER = [
  named("Spirit Walker", "Steps out of the flesh and back, and shares wounds among allies."),
  { ...art("SpiritWalker"), ...button(2, 0, "T"), ...cost(195, 35, 38, 3), ...LARGE_BOUNTY, level: 3 },
  { ...health(500, 0, "none"), ...mana(300, 100, 1), ...casting(0.68, 0.59), classes: "Tauren" },
  { speed: 270, turnRate: 0.5, formationRank: 2, targetPriority: 7, selectionScale: 1.15, deathTime: 2 },
  { abilities: "Acpf Aspl Adcn Aast Aion ACsk", upgrades: "Rowt Ropm Rguv" },
];

function wolf(id: string, name: string, life: number, damage: string, ...parts: readonly UnitValues[]) {
  return unit(
    id,
    { ...SUMMONED, ...art("SpiritWolf"), name, ...health(life, 0, "large"), ...SMALL_BOUNTY },
    { speed: 350, walkAnimationSpeed: 240, formationRank: 2, deathTime: 1.75 },
    weapon(damage, 90, swing(1, 0.33, 0.64)),
    ...parts,
  );
}

function serpentWard(id: string, level: number, life: number, damage: string, ...parts: readonly Weapon[]) {
  return unit(
    id,
    { ...WARD, ...SUMMONED, ...art("SerpentWard"), name: "Serpent Ward", ...SMALL_BOUNTY, level },
    { ...health(life, 0, "large"), lifeRegeneration: 0.25, regenerationType: "always" },
    { nightSight: 800, acquisitionRange: 600, launchZ: 225, abilities: "ACmi" },
    weapon(damage, 600, swing(1.5, 0.3, 0.7), homing("SerpentWardMissile", 900, 0.15), ...parts),
  );
}

export const ORC_UNITS = [
  unit(
    "opeo",
    named("Peon", "Gathers gold and lumber, builds and repairs. Can fight from inside a Burrow."),
    { ...WORKER, ...art("Peon"), ...button(0, 0, "P"), ...health(250, 0, "medium") },
    { speed: 190, walkAnimationSpeed: 180, deathTime: 2, abilities: "Ahar Arep Asal", upgrades: "Ropg Rguv" },
    { builds: "ogre otrb obar ofor oalt obea osld otto owtw ovln" },
    weapon("normal 6+1d2", 90, swing(3, 0.5, 0.5)),
    weapon("normal 0+1d1", 66, swing(1.1, 0.5, 0.5), { targets: "tree", rangeSlack: 120, shown: false }),
  ),
  unit(
    "ogru",
    named("Grunt", "A big, tough axeman who outlasts any other early soldier."),
    { ...art("Grunt"), ...button(0, 0, "G"), ...cost(200, 0, 30, 3), ...SMALL_BOUNTY },
    { ...health(700, 1, "large"), level: 3, targetPriority: 3, deathTime: 1.75 },
    { speed: 270, walkAnimationSpeed: 240, modelScale: 1.1 },
    { abilities: "Asal Aion", upgrades: "Roar Rome Robs Ropg Ropm Rguv" },
    weapon("normal 17+1d4", 100, swing(1.6, 0.33, 0.64)),
  ),
  unit(
    "ohun",
    named("Troll Headhunter", "Throws heavy spears at ground and air."),
    ...SPEAR_THROWER,
    { ...art("HeadHunter"), ...health(350, 0, "medium"), deathTime: 2.1, countsAs: "otbk" },
    { abilities: "Sbsk Aion", upgrades: "Roar Rora Rotr Ropm Robk Rguv" },
  ),
  unit(
    "otbk",
    named("Troll Berserker", "A hardier spear thrower, who can fly into a frenzy."),
    ...SPEAR_THROWER,
    { ...art("HeadHunter", "HeadHunterBerserker"), ...health(450, 0, "medium"), modelScale: 1.15 },
    { abilities: "Absk Aion", upgrades: "Roar Rora Rotr Ropm Rguv", animationTags: "alternate" },
  ),
  unit(
    "ocat",
    named("Demolisher", "Hurls rocks from afar at buildings and crowds. Helpless up close."),
    { ...SIEGE_ENGINE, ...art("Catapult", "Demolisher"), ...button(2, 0, "D"), ...cost(220, 50, 40, 4) },
    { ...health(425, 2, "large"), ...MEDIUM_BOUNTY, targetPriority: 2 },
    { walkAnimationSpeed: 185, selectionScale: 2.75, deathTime: 3.34 },
    { abilities: "Abof", upgrades: "Roar Rora Robf Rolf Rguv", requires: "ofor ostr" },
    ...artillery(
      weapon("siege 71+1d18", 1150, swing(4.5, 0.1, 1.9), missile("DemolisherMissile", 900, 0.35)),
      splash([25, 50, 150], [0.4, 0.25], SHELL_TARGETS),
    ),
  ),
  unit(
    "oshm",
    named("Shaman", "Purges spells. Can learn Lightning Shield and Bloodlust."),
    { ...CASTER, ...art("Shaman"), ...button(0, 0, "S"), ...cost(130, 20, 30, 2), ...MEDIUM_BOUNTY },
    { ...health(335, 0, "none"), ...casting(0.6, 1.4), targetPriority: 8 },
    { walkAnimationSpeed: 275, selectionScale: 1.15, deathTime: 3.37 },
    { abilities: "Ablo Alsh Apg2 Aion", autocastAbility: "Ablo", upgrades: "Rost Ropm Rguv" },
    weapon("magic 7+1d2", 600, swing(2.1, 0.43, 0.74), homing("FarseerMissile", 1200, 0.15)),
  ),
  unit(
    "odoc",
    named("Troll Witch Doctor", "Plants wards that watch. Can learn ones that stun and heal."),
    { ...CASTER, ...art("WitchDoctor"), ...button(1, 0, "W"), ...cost(145, 25, 30, 2), ...MEDIUM_BOUNTY },
    { ...health(315, 0, "none"), ...casting(0.35, 0.52), targetPriority: 7, deathTime: 1.97 },
    { abilities: "Aeye Ahwd Asta Aion", upgrades: "Rowd Rotr Ropm Rguv" },
    weapon("magic 9+1d5", 600, swing(1.75, 0.73, 0.6), homing("WitchDoctorMissile", 900)),
  ),
  unit(
    "ospw",
    ...SPIRIT_WALKER,
    { walkAnimationSpeed: 180, launchZ: 110, countsAs: "ospm" },
    weapon("magic 16+1d6", 400, swing(1.75, 0.5, 0.6), homing("SorceressMissile", 900)),
  ),
  unit("ospm", ...SPIRIT_WALKER, { walkAnimationSpeed: 275, animationTags: "alternate" }, { flees: false }),
  unit(
    "orai",
    named("Raider", "A wolf rider who tears down buildings. Can learn to net his prey."),
    { ...art("WolfRider", "Raider"), ...button(0, 0, "R"), ...cost(180, 40, 28, 3), ...MEDIUM_BOUNTY },
    { ...health(610, 1, "medium"), ...casting(0.6, 0.2), level: 3, targetPriority: 6, deathTime: 1.87 },
    { moveType: "horse", speed: 350, turnRate: 0.5, walkAnimationSpeed: 360, selectionScale: 1.6 },
    { abilities: "Aens Asal Aion", upgrades: "Roar Rome Roen Ropg Ropm Rguv" },
    weapon("siege 22+1d5", 100, swing(1.85, 0.5, 0.5)),
  ),
  unit(
    "okod",
    named("Drum Beast", "Its drums drive an army on, and it can swallow a soldier whole."),
    { ...art("KotoBeast"), ...button(2, 0, "K"), ...cost(255, 60, 30, 4), ...MEDIUM_BOUNTY },
    { ...health(1000, 1, "none"), ...casting(0.5, 0.5), level: 4, targetPriority: 5, selectionScale: 2.25 },
    { moveType: "horse", speed: 220, turnRate: 0.5, walkAnimationSpeed: 100 },
    { collisionRadius: 48, formationRank: 2, cargoSize: 2 },
    { abilities: "Aakb Advc Adev Apak", upgrades: "Rwdm Rguv", requires: "ofor" },
    weapon("pierce 15+1d5", 500, swing(1.44, 0.85, 0.32), missile("Axe\\AxeMissile", 1200, 0.15)),
  ),
  unit(
    "owyv",
    named("Wind Rider", "A flyer that hits hard and dies fast. Can learn to poison its spears."),
    { ...FLYER, ...art("WyvernRider"), ...button(1, 0, "W"), ...cost(265, 40, 35, 4), ...MEDIUM_BOUNTY },
    { ...health(570, 0, "small"), level: 4, speed: 320, targetPriority: 2, acquisitionRange: 650 },
    { launchZ: 51, selectionScale: 1.75, deathTime: 2.1, abilities: "Aven", upgrades: "Roar Rora Rovs Rguv" },
    weapon("pierce 34+2d5", 450, swing(2, 0.6, 0.54), missile("WyvernSpear\\WyvernSpearMissile", 1200, 0.15)),
  ),
  unit(
    "otbr",
    named("Troll Bat Rider", "Sets buildings alight, and can blow himself up among enemy flyers."),
    { ...FLYER, ...art("BatTroll", "TrollBatRider"), ...button(3, 0, "B"), ...cost(160, 40, 28, 2) },
    { ...health(325, 0, "small"), ...sight(1400, 1400), ...casting(0, 0), ...MEDIUM_BOUNTY, level: 2 },
    { speed: 320, targetPriority: 2, acquisitionRange: 1000, launchZ: 51 },
    { selectionScale: 1.75, deathTime: 2.33 },
    { abilities: "Aliq Auco", upgrades: "Roar Rora Rguv Rotr", requires: "ovln" },
    weapon("siege 12+1d3", 300, swing(1.8, 0.6, 0.54), missile("BatTrollMissile", 900, 0.15), HITS_GROUND),
  ),
  unit(
    "otau",
    named("Minotaur", "A huge warrior with a tree trunk. Can learn to crush all around him."),
    { ...art("Tauren"), ...button(0, 0, "T"), ...cost(280, 80, 44, 5), ...LARGE_BOUNTY, repairTime: 50 },
    { ...health(1300, 3, "large"), ...casting(0.68, 0.59), level: 5, classes: "Tauren", targetPriority: 4 },
    { speed: 270, turnRate: 0.5, walkAnimationSpeed: 240, collisionRadius: 48 },
    { modelScale: 1.1, selectionScale: 1.6, deathTime: 3.14 },
    { abilities: "Awar Aion", upgrades: "Roar Rome Rows Ropm Rguv", requires: "otto" },
    weapon("normal 29+1d7", 100, swing(1.9, 0.467, 0.863)),
  ),

  wolf("osw1", "Spirit Wolf", 200, "normal 10+1d2", {
    level: 2,
    speed: 320,
    collisionRadius: 16,
    modelScale: 0.9,
    selectionScale: 1.25,
  }),
  wolf("osw2", "Dire Wolf", 300, "normal 15+1d2", {
    level: 4,
    modelScale: 1.1,
    selectionScale: 1.5,
    red: 170,
    green: 170,
    abilities: "ACct",
  }),
  wolf(
    "osw3",
    "Shadow Wolf",
    500,
    "normal 20+1d2",
    { level: 5, collisionRadius: 48, formationRank: 0, abilities: "ACct Apiv" },
    { modelScale: 1.3, selectionScale: 1.75, green: 170, blue: 170 },
  ),
  unit(
    "oeye",
    { ...WARD, ...art("SentryWard"), name: "Sentry Ward", ...health(200, 0, "medium") },
    { ...sight(1600, 1600), material: "Flesh", abilities: "Adt1 Aeth" },
  ),
  unit(
    "ohwd",
    { ...WARD, ...art("HealingWard"), name: "Healing Ward" },
    { ...health(5, 0, "medium"), abilities: "Aoar" },
  ),
  unit(
    "otot",
    { ...WARD, ...art("StasisTotem", "StasisTrap"), name: "Stasis Trap" },
    { ...health(100, 0, "medium"), abilities: "Aeth" },
  ),
  serpentWard("osp1", 1, 75, "pierce 10+1d3"),
  serpentWard("osp2", 2, 135, "pierce 22+1d4"),
  serpentWard("osp3", 3, 135, "pierce 40+1d5"),
  serpentWard(
    "osp4",
    3,
    135,
    "pierce 40+1d5",
    splash([50, 75, 150], [0.4, 0.2], "ground air structure enemy"),
  ),
];
