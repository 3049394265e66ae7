// The one test of a list of target words, for weapons, splash and spells. It is safe during a step.
//
// The words fall into groups. A target must match a word of each group that the list mentions; a group that it leaves
// out admits all, except that the dead and the invulnerable must be asked for.
import { EVERY_PLAYER } from "../../core/codes.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { itemOf } from "../items/item-state.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";
import type { UnitStats } from "../units/unit-stats.ts";
import { targetClassOf } from "./traits.ts";

/** Who aims. The unit may be 0, or gone. */
export interface Aimer {
  readonly unit: Handle;
  readonly player: number;
}

/** The tables' other spellings. */
const ALIASES: Readonly<Record<string, string>> = {
  aliv: "alive",
  alli: "allies",
  ally: "allies",
  debr: "debris",
  enem: "enemy",
  enemies: "enemy",
  frie: "friend",
  grou: "ground",
  invu: "invulnerable",
  mech: "mechanical",
  neut: "neutral",
  nonh: "nonhero",
  nots: "notself",
  orga: "organic",
  play: "player",
  stru: "structure",
  terr: "terrain",
  vuln: "vulnerable",
};

const REFUSAL_BY_CLASS: Readonly<Record<string, Refusal>> = {
  ground: "Noground",
  air: "Noair",
  structure: "Nostructure",
  ward: "Noward",
  tree: "Notree",
  wall: "Nowall",
  debris: "Nodebris",
  bridge: "Nobridge",
  item: "Noitem",
  decoration: "Notthisunit",
  terrain: "Notthisunit",
};
const SIDES = ["player", "allies", "friend", "enemy", "neutral", "self"] as const;
const KINDS = [
  "hero",
  "nonhero",
  "mechanical",
  "organic",
  "ancient",
  "nonancient",
  "sapper",
  "nonsapper",
] as const;
const LIVES = ["alive", "dead", "vulnerable", "invulnerable"] as const;
const KNOWN_WORDS = [...SIDES, ...KINDS, ...LIVES, "notself", "ground", "air", "structure", "ward"] as const;

interface Mask {
  readonly words: ReadonlySet<string>;
  /** The same for those that a unit is judged by, since each splash and autocast asks a dozen. */
  readonly has: Readonly<Record<(typeof KNOWN_WORDS)[number], boolean>>;
  readonly namesClass: boolean;
  readonly namesSide: boolean;
  readonly namesKind: boolean;
}

const masks = new WeakMap<readonly string[], Mask>();

function maskOf(targets: readonly string[]): Mask {
  const known = masks.get(targets);
  if (known) return known;
  const words = targets.map((word) => (Object.hasOwn(ALIASES, word) ? ALIASES[word] : word));
  const mask = {
    words: new Set(words),
    has: Object.fromEntries(KNOWN_WORDS.map((word) => [word, words.includes(word)])) as Mask["has"],
    namesClass: words.some((word) => Object.hasOwn(REFUSAL_BY_CLASS, word)),
    namesSide: SIDES.some((word) => words.includes(word)),
    namesKind: KINDS.some((word) => words.includes(word)),
  };
  masks.set(targets, mask);
  return mask;
}

export function admitsEnemies(targets: readonly string[]): boolean {
  const { namesSide, has } = maskOf(targets);
  return !namesSide || has.enemy;
}

/** A bit for each player whose units could pass, to narrow a query. */
export function ownersAdmitted(game: Game, targets: readonly string[], player: number): number {
  const mask = maskOf(targets);
  if (!mask.namesSide) return EVERY_PLAYER;
  const { has } = mask;
  const own = 1 << player;
  const enemies = game.roster.enemiesOf(player) & ~own;
  const allies = game.roster.friendsOf(player) & ~own;
  let owners = 0;
  if (has.self || has.player || has.friend) owners |= own;
  if (has.enemy) owners |= enemies;
  if (has.allies || has.friend) owners |= allies;
  if (has.neutral) owners |= EVERY_PLAYER & ~(own | enemies | allies);
  return owners;
}

function checkSide(game: Game, { has, namesSide }: Mask, player: number, owner: number): Refusal | undefined {
  if (!namesSide) return undefined;
  if (owner === player) return has.player || has.friend ? undefined : "Notowned";
  if (game.areEnemies(player, owner)) return has.enemy ? undefined : "Notenemy";
  if (!game.roster.areFriends(player, owner)) return has.neutral ? undefined : "Notneutral";
  return has.allies || has.friend ? undefined : "Notfriendly";
}

/** For two words that exclude each other. */
function isRuledOut(isSo: boolean, namesSo: boolean, namesNotSo: boolean): boolean {
  return namesSo !== namesNotSo && namesSo !== isSo;
}

function checkLife({ has }: Mask, isAlive: boolean, isInvulnerable: boolean): Refusal | undefined {
  if (!isAlive) return has.dead ? undefined : "Notcorpse";
  if (has.dead && !has.alive) return "Targetcorpse";
  if (isInvulnerable) return has.invulnerable ? undefined : "Notinvulnerable";
  return has.invulnerable && !has.vulnerable ? "Notthisunit" : undefined;
}

function checkUnit(game: Game, mask: Mask, aimer: Aimer, target: Handle): Refusal | undefined {
  const { units } = game;
  if (!units.exists(target)) return IMPOSSIBLE;
  if (units.isHidden(target) || units.statsOf(target).isUntouchable) return "Nothidden";
  const { has } = mask;
  const isAlive = units.isAlive(target);
  const stats = units.statsOf(target);
  const { isBuilding } = stats.definition;

  if (target === aimer.unit && !has.self) {
    // A list that names no side, such as most splashes', spares its own unit only if it says so.
    if (has.notself || mask.namesSide) return "Notself";
  }
  // All that is on the ground in the end.
  const fallenClass = isBuilding ? "structure" : "ground";
  const targetClass = isAlive ? targetClassOf(stats) : fallenClass;
  const isFallenFlyer = !isAlive && stats.definition.moveType === "fly" && has.air;
  if (mask.namesClass && !has[targetClass] && !isFallenFlyer) return REFUSAL_BY_CLASS[targetClass];
  const refusal =
    (target === aimer.unit ? undefined : checkSide(game, mask, aimer.player, units.ownerOf(target))) ??
    checkLife(mask, isAlive, isAlive && stats.isInvulnerable);
  return refusal ?? (mask.namesKind ? checkKind(mask, stats) : undefined);
}

export const TARGET_STATES = 256;
/** Those that `checkKind` reads. */
const MASKED_CLASSES = ["mechanical", "ancient", "sapper"];
const UNTOUCHABLE_BIT = 1;
const INVULNERABLE_BIT = 2;
const STRUCTURE_BIT = 4;
const FLYING_BIT = 8;
const OWN_CLASSES = 16;

/** All that `checkUnit` reads of a living unit in the world, but for its type and owner. Below `TARGET_STATES`. */
export function targetStateOf({
  isUntouchable,
  isInvulnerable,
  isStructure,
  moveType,
  classes,
}: UnitStats): number {
  const state =
    (isUntouchable ? UNTOUCHABLE_BIT : 0) |
    (isInvulnerable ? INVULNERABLE_BIT : 0) |
    (isStructure ? STRUCTURE_BIT : 0) |
    (moveType === "fly" ? FLYING_BIT : 0);
  return classes ? state | bitsOfOwnClasses(classes) : state;
}

function bitsOfOwnClasses(classes: readonly string[]): number {
  return MASKED_CLASSES.reduce(
    (bits, word, index) => (classes.includes(word) ? bits | (OWN_CLASSES << (index + 1)) : bits),
    OWN_CLASSES,
  );
}

function checkKind(
  { has }: Mask,
  { definition, classes = definition.classes }: UnitStats,
): Refusal | undefined {
  const { isHero } = definition;
  if (isRuledOut(isHero, has.hero, has.nonhero)) return isHero ? "Nohero" : "Targethero";
  const isMechanical = classes.includes("mechanical");
  if (isRuledOut(isMechanical, has.mechanical, has.organic))
    return isMechanical ? "Notmechanical" : "Notorganic";
  const isAncient = classes.includes("ancient");
  if (isRuledOut(isAncient, has.ancient, has.nonancient)) return isAncient ? "Notancient" : "Targetancient";
  const isSapper = classes.includes("sapper");
  if (isRuledOut(isSapper, has.sapper, has.nonsapper)) return isSapper ? "Notsapper" : "Notthisunit";
  return undefined;
}

/** Undefined if the target passes; otherwise the game's key for why not. Magic immunity is the caller's to judge. */
export function checkTarget(
  game: Game,
  targets: readonly string[],
  aimer: Aimer,
  target: Widget,
): Refusal | undefined {
  const mask = maskOf(targets);
  if (target > 0) return checkUnit(game, mask, aimer, target);
  if (itemOf(game, target)) return mask.words.has("item") ? undefined : REFUSAL_BY_CLASS.item;
  const { destructables } = game;
  const classes = destructables.get(target)?.definition.targetedAs;
  if (!classes) return IMPOSSIBLE;
  if (!classes.some((word) => mask.words.has(word)))
    return classes.length > 0 && Object.hasOwn(REFUSAL_BY_CLASS, classes[0])
      ? REFUSAL_BY_CLASS[classes[0]]
      : "Notthisunit";
  return checkLife(mask, destructables.isAlive(target), destructables.isInvulnerable(target));
}
