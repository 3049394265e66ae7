import { type CellValue, toChoice, toList, toNumber, toTint } from "./cell-values.ts";
import {
  ATTACK_TYPES,
  DEFENSE_TYPES,
  MOVE_TYPES,
  RACES,
  REGENERATION_TYPES,
  type UnitDefinition,
  type WeaponDefinition,
  type WeaponSpread,
} from "./definitions.ts";
import { describeUnitEconomy } from "./describe-economy.ts";
import { describeHero } from "./describe-hero.ts";
import type { GameObject } from "./game-object.ts";

const WEAPON_NUMBERS = [1, 2];
/** The other weapon types ("normal", "instant") hit at once. */
const MISSILE_WEAPON_TYPES = ["missile", "msplash", "mbounce", "mline", "artillery", "aline"];
const ARTILLERY_WEAPON_TYPES = ["artillery", "aline"];
const LINE_WEAPON_TYPES = ["mline", "aline"];
const DEATH_TYPE_RAISABLE = 1;
const DEATH_TYPE_DECAYS = 2;
/** For data that gives none. */
const USUAL_RANGE_ALLOWANCE = 250;

/** A plain foot soldier lends its values to a unit whose base no table has, so that the unit can still play. */
const STAND_IN: Readonly<Record<string, CellValue>> = {
  uhpm: 100,
  udty: "medium",
  umvt: "foot",
  umvs: 270,
  umvr: 0.6,
  uprw: 60,
  ucol: 16,
  uacq: 500,
  udtm: 3,
  udea: DEATH_TYPE_RAISABLE | DEATH_TYPE_DECAYS,
  ua1b: 9,
  ua1d: 1,
  ua1s: 1,
  ua1c: 1.5,
  ua1r: 90,
  ua1g: "ground,structure,debris,item,ward",
  udp1: 0.5,
};

type Read = (fieldId: string) => CellValue;

export function describeUnit(unit: GameObject): UnitDefinition {
  const { missingBase } = unit;
  const read: Read = (fieldId) => unit.value(fieldId) ?? (missingBase ? STAND_IN[fieldId] : undefined);
  const number = (fieldId: string) => toNumber(read(fieldId));
  const speed = number("umvs");
  const weaponSlots = WEAPON_NUMBERS.map((weapon) => describeWeapon(unit, read, weapon));
  return {
    id: unit.id,
    missingBase,
    name: unit.text("unam") || unit.id,
    model: unit.path("umdl", ".mdx"),
    modelScale: toNumber(read("usca") ?? 1),
    selectionScale: toNumber(read("ussc") ?? 1),
    tint: toTint(read("uclr"), read("uclg"), read("uclb")),
    isBuilding: unit.flag("ubdg"),
    // The game tells a hero by the capital that begins its id.
    isHero: /^[A-Z]/.test(unit.baseId) && !unit.flag("ubdg"),
    hero: describeHero(unit),
    race: toChoice(read("urac"), RACES),
    classes: unit.words("utyp"),
    level: unit.integer("ulev"),
    priority: unit.integer("upri"),
    animationTags: unit.words("uani"),
    life: number("uhpm"),
    mana: number("umpm"),
    startingMana: number("umpi"),
    manaRegeneration: number("umpr"),
    armorPerUpgrade: number("udup"),
    lifeRegeneration: toChoice(read("uhrt"), ["none"]) ? 0 : number("uhpr"),
    regenerationType: toChoice(read("uhrt"), REGENERATION_TYPES) ?? "always",
    armor: number("udef"),
    defenseType: toChoice(respelt(read("udty")), DEFENSE_TYPES) ?? "none",
    moveType: toChoice(read("umvt"), MOVE_TYPES) ?? "none",
    moveHeight: number("umvh"),
    speed,
    walkAnimationSpeed: number("uwal") || speed,
    turnRate: number("umvr"),
    propulsionWindow: number("uprw"),
    collisionRadius: number("ucol"),
    acquisitionRange: number("uacq"),
    daySight: number("usid"),
    nightSight: number("usin"),
    minimumRange: number("uamn"),
    targetedAs: unit.words("utar"),
    canSleep: unit.flag("usle"),
    canFlee: unit.flag("ufle"),
    deathTime: number("udtm"),
    isRaisable: (number("udea") & DEATH_TYPE_RAISABLE) !== 0,
    decays: (number("udea") & DEATH_TYPE_DECAYS) !== 0,
    bounty: {
      gold: { base: number("ubba"), count: number("ubdi"), sides: number("ubsi") },
      lumber: { base: number("ulba"), count: number("ulbd"), sides: number("ulbs") },
    },
    pathingTexture: unit.path("upat", ".tga"),
    abilities: unit.list("uabi"),
    castPoint: number("ucpt"),
    castBackswing: number("ucbs"),
    autocastAbility: unit.list("udaa")[0],
    weapons: enabledWeapons(unit).map((weapon) => weaponSlots[weapon - 1]),
    weaponSlots,
    // Last, since a spread that leads would give each definition a shape of its own, which is slow to read.
    ...describeUnitEconomy(unit),
  };
}

/** Maps spell two kinds of attack and armour in ways of their own. */
export function respelt(value: CellValue): string {
  return String(value ?? "")
    .trim()
    .toLowerCase()
    .replace(/^heavy$/, "large")
    .replace(/^seige$/, "siege");
}

/** Without its base, a unit is taken to have the weapons whose damage the map sets, or one if it sets nothing at all. */
function enabledWeapons(unit: GameObject): number[] {
  if (unit.missingBase && unit.changes.length === 0) return [1];
  if (unit.missingBase && unit.value("uaen") === undefined) {
    return WEAPON_NUMBERS.filter((weapon) => unit.value(`ua${weapon}b`) !== undefined);
  }
  const enabled = unit.integer("uaen");
  return WEAPON_NUMBERS.filter((_, bit) => (enabled & (1 << bit)) !== 0);
}

function describeSpread(unit: GameObject, weaponType: CellValue, weapon: number): WeaponSpread | undefined {
  const number = (fieldId: string) => toNumber(unit.value(fieldId));
  const splashes = toChoice(weaponType, ["msplash", ...ARTILLERY_WEAPON_TYPES]);
  const bounces = toChoice(weaponType, ["mbounce"]);
  const spills = toChoice(weaponType, LINE_WEAPON_TYPES);
  if (!(splashes || bounces || spills)) return undefined;
  const rings = [
    { radius: number(`ua${weapon}f`), share: 1 },
    { radius: number(`ua${weapon}h`), share: number(`uhd${weapon}`) },
    { radius: number(`ua${weapon}q`), share: number(`uqd${weapon}`) },
  ];
  const targets = unit.words(`ua${weapon}p`);
  return {
    targets: targets.length > 0 ? targets : unit.words(`ua${weapon}g`),
    rings: splashes ? rings.filter(({ radius }) => radius > 0) : [],
    bounce: bounces && { range: rings[0].radius, mostTargets: number(`utc${weapon}`) },
    line: spills ? { length: number(`usd${weapon}`), radius: number(`usr${weapon}`) } : undefined,
    damageLoss: number(`udl${weapon}`),
  };
}

function describeWeapon(unit: GameObject, read: Read, weapon: number): WeaponDefinition {
  const number = (fieldId: string) => toNumber(read(fieldId));
  const speed = number(`ua${weapon}z`);
  // With no base the weapon type may be unknown, but a missile speed shows that there is a missile.
  const weaponType = read(`ua${weapon}w`) ?? (speed > 0 ? "missile" : "normal");
  const isArtillery = toChoice(weaponType, ARTILLERY_WEAPON_TYPES) !== undefined;
  const homes = unit.flag(`umh${weapon}`) && !isArtillery;
  const missile = { model: unit.path(`ua${weapon}m`, ".mdx"), speed, arc: number(`uma${weapon}`), homes };
  return {
    attackType: toChoice(respelt(read(`ua${weapon}t`)), ATTACK_TYPES) ?? "normal",
    damageBase: number(`ua${weapon}b`),
    damageDice: number(`ua${weapon}d`),
    damageSides: number(`ua${weapon}s`),
    damagePerUpgrade: number(`udu${weapon}`),
    cooldown: number(`ua${weapon}c`),
    damagePoint: number(`udp${weapon}`),
    backswing: number(`ubs${weapon}`),
    range: number(`ua${weapon}r`),
    rangeAllowance: toNumber(read(`urb${weapon}`) ?? USUAL_RANGE_ALLOWANCE),
    isMelee: !toChoice(weaponType, ["instant", ...MISSILE_WEAPON_TYPES]),
    isArtillery,
    spread: describeSpread(unit, weaponType, weapon),
    targets: toList(read(`ua${weapon}g`)).map((target) => target.toLowerCase()),
    impactSound: unit.text(`ucs${weapon}`),
    missileModel: missile.model,
    missile: toChoice(weaponType, MISSILE_WEAPON_TYPES) && speed > 0 ? missile : undefined,
  };
}
