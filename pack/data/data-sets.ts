import type { DataSet } from "../../host-ts/io/objects/data-set.ts";
import type { PackObject } from "./object-rows.ts";

/** Table fields by the id of a unit, upgrade or item. Weapon and effect fields end in their number. */
export type Differences = Readonly<Record<string, PackObject["values"]>>;

/** Repairs follow the price. */
function priced(gold: number, lumber: number) {
  return { gold, lumber, repairGold: gold, repairLumber: lumber };
}

function timed(buildTime: number) {
  return { buildTime, repairTime: buildTime };
}

/** Outside Frozen Throne melee `RelativeUpgradeCost` is on, and a building's price leaves out the tiers below. */
const UPGRADE_PRICES: Differences = {
  hkee: { gold: 320, lumber: 210 },
  hcas: { gold: 380, lumber: 230 },
  hgtw: { gold: 80, lumber: 60 },
  hctw: { gold: 170, lumber: 100 },
  hatw: { gold: 80, lumber: 60 },
  ostr: { gold: 315, lumber: 190 },
  ofrt: { gold: 345, lumber: 210 },
  unp1: { gold: 320, lumber: 210 },
  unp2: { gold: 345, lumber: 250 },
  uzg1: { gold: 145, lumber: 40 },
  uzg2: { gold: 100, lumber: 20 },
  ubsp: { gold: 100, lumber: 50 },
  etoa: { gold: 320, lumber: 180 },
  etoe: { gold: 350, lumber: 220 },
};

const PIERCING = { attackType1: "pierce", attackType2: "pierce" };
const WITHOUT_FROST = "Abgl Arlm";

/** Custom maps keep the balance of an early patch, so that later ones do not change them. */
const CUSTOM_MAPS: Differences = {
  ...UPGRADE_PRICES,

  hkni: { life: 800, damageBase1: 25, cooldown1: 1.5, rangeSlack1: 250 },
  hrif: { life: 520 },
  hsor: { damageBase1: 7 },
  hspt: { life: 650, lifeRegeneration: 0.5, defenseType: "large" },
  hgyr: { life: 175, damageBase1: 6 },
  hgry: PIERCING,
  hdhw: { ...priced(235, 40), buildTime: 45, repairTime: 65, level: 5, damageBase1: 18 },
  hwat: { life: 450, damageBase1: 19, damageDice1: 2 },
  Hblm: { cooldown1: 2.13, castPoint: 0.3, castBackswing: 2.4 },
  htow: { abilities: "Abdl Amic Argl" },
  hlum: priced(145, 0),
  hgra: priced(120, 240),
  hwtw: { life: 500, armor: 5, repairTime: 25 },
  hatw: { ...UPGRADE_PRICES.hatw, attackType1: "normal", range1: 700, acquisitionRange: 700 },
  Rhac: { lumber: 100, lumberPerLevel: 75, amount2: 0.2, amountPerLevel2: 0.2 },
  Rhan: { gold: 150, lumber: 250 },
  Rhlh: { amount1: 5, amountPerLevel1: 5 },

  ohun: timed(22),
  otbk: timed(22),
  ocat: { ...timed(36), damageBase1: 81, damageSides1: 21, damageBase2: 81, damageSides2: 21 },
  ospw: timed(42),
  ospm: timed(42),
  orai: { armor: 0 },
  okod: { defenseType: "small" },
  owyv: { life: 600, speed: 350, damageBase1: 37 },
  otbr: { ...timed(25), life: 500, damageBase1: 10, damageSides1: 2 },
  osw1: { speed: 350 },
  osw3: { life: 400, level: 4 },
  Obla: { speed: 300, agility: 23 },
  Otch: { speed: 250, intelligence: 14, collisionRadius: 48 },
  otto: priced(90, 200),
  otrb: { armor: 2, damageBase1: 33, damageSides1: 8 },
  owtw: timed(55),

  ugho: { life: 330 },
  ucry: { damageBase1: 27 },
  ucrm: { lifeRegeneration: 10 },
  uabo: { life: 1080 },
  unec: timed(30),
  uban: { ...timed(35), range1: 500 },
  uobs: { life: 800 },
  ubsp: { ...UPGRADE_PRICES.ubsp, armor: 4, damageBase1: 20, damageSides1: 4 },
  ufro: { ...PIERCING, ...timed(80), damageBase1: 83, damageSides1: 11 },
  Udea: { armor: 2 },
  unpl: timed(120),
  unp1: { ...UPGRADE_PRICES.unp1, abilities: WITHOUT_FROST, damageBase1: 40, damageSides1: 10 },
  unp2: { ...UPGRADE_PRICES.unp2, abilities: WITHOUT_FROST, damageBase1: 48, damageSides1: 12 },
  uzg2: { ...UPGRADE_PRICES.uzg2, damageBase1: 10 },
  ubon: { ...priced(125, 250), ...timed(80) },
  Ruwb: { gold: 75, lumber: 75 },
  Ruex: { gold: 125, lumber: 100 },
  Rune: { time: 60 },
  Rusl: { gold: 100, time: 60 },
  Rusm: { time: 45 },

  earc: { life: 310, abilities: "Aco2 Ashm Aien Ault" },
  esen: { life: 575 },
  ebal: { damageBase1: 38, damageSides1: 12, damageBase2: 38, damageSides2: 12 },
  edry: { damageBase1: 14, level: 2 },
  emtg: { life: 1400, armor: 0 },
  ehpr: { life: 835, armor: 0, lifeRegeneration: 0.5 },
  efdr: { damageBase1: 12, damageSides1: 2 },
  echm: { speed: 270, mediumSplashRadius2: 150, smallSplashRadius2: 250 },
  even: { damageBase1: 13 },
  etol: timed(110),
  edos: priced(100, 230),
  Redc: { time: 45, timePerLevel: 15 },
  Rehs: { lumber: 250 },
  Rews: { amount1: 200, amount2: 0.83 },

  ofir: { gold: 400 },
  oli2: { gold: 400 },
  ocor: { gold: 400 },
  oven: { gold: 400 },
  spre: { gold: 200, stockLimit: 2 },
  rnec: { stockLimit: 2 },
  tsct: { gold: 30 },
};

const REIGN_OF_CHAOS: Differences = {
  ...UPGRADE_PRICES,
  hfoo: { gold: 160, repairGold: 160, defenseType: "medium" },
  hkni: { gold: 290, repairGold: 290, life: 800, armor: 6, damageBase1: 19, cooldown1: 1.36 },
  earc: { gold: 150, repairGold: 150, life: 260, defenseType: "small", damageBase1: 18, damageSides1: 4 },
};

/** Where the other data sets differ from Frozen Throne melee. */
export const DATA_SET_DIFFERENCES: Readonly<Partial<Record<DataSet, Differences>>> = {
  Custom_V1: CUSTOM_MAPS,
  Custom_V0: REIGN_OF_CHAOS,
  Melee_V0: REIGN_OF_CHAOS,
};
