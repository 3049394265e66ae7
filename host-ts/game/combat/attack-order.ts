// What a unit may be told to attack, and its blows against destructables and the ground, which the core does not know.
import { TRAIT_ETHEREAL, TRAIT_MAGIC_IMMUNE } from "../../core/codes.ts";
import type { WeaponDefinition } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, type Point, squareAround } from "../geometry.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask, wakeAfter } from "../orders/tasks.ts";
import { gapTo, isPresent, placeOf } from "../widgets.ts";
import { usableWeapons } from "./apply-weapons.ts";
import { checkTarget } from "./target-mask.ts";
import { traitsOf, traitsShunnedBy } from "./traits.ts";

/** How often a unit that is breaking something looks whether it is done. */
const SECONDS_BETWEEN_LOOKS = 0.125;

function checkWeapon(
  game: Game,
  unit: Handle,
  weapon: WeaponDefinition,
  target: Widget,
): Refusal | undefined {
  const refusal = checkTarget(game, weapon.targets, { unit, player: game.units.ownerOf(unit) }, target);
  if (refusal || target < 0) return refusal;
  // The core has the last word on what a weapon can hit.
  const shunned = traitsOf(game.units.statsOf(target)) & traitsShunnedBy(weapon);
  if (shunned & TRAIT_MAGIC_IMMUNE) return "Immunetomagic";
  if (shunned & TRAIT_ETHEREAL) return "Notethereal";
  return shunned ? "Notthisunit" : undefined;
}

/** -1 if none can hit it. */
function slotAgainst(game: Game, unit: Handle, target: Widget): number {
  return usableWeapons(game.units.statsOf(unit)).findIndex(
    (weapon) => !checkWeapon(game, unit, weapon, target),
  );
}

export function checkAttack(game: Game, unit: Handle, target: Widget): Refusal | undefined {
  const stats = game.units.statsOf(unit);
  const weapons = usableWeapons(stats);
  if (weapons.length === 0 || target === unit) return IMPOSSIBLE;
  const slot = slotAgainst(game, unit, target);
  if (slot < 0) return checkWeapon(game, unit, weapons[0], target);
  const gap = gapTo(game, unit, target);
  const { minimumRange } = stats.definition;
  if (minimumRange > 0 && gap < minimumRange) return "UnderRange";
  return game.units.canMove(unit) || gap <= weapons[slot].range ? undefined : "Notinrange";
}

interface Strike extends Point {
  /** 0 for the ground. */
  readonly target: Widget;
  readonly slot: number;
}

const striking = defineTask<Strike>("strike", {
  start(game, unit, task) {
    const { range } = game.units.statsOf(unit).weapons[task.slot];
    approach(game, unit, task.target || squareAround(task, 1), range);
  },
  arrived(game, unit, { target, slot, x, y }, isInReach) {
    if (!isInReach) return finishTask(game, unit, IMPOSSIBLE);
    game.core.calls.orderToStrike(unit, slot, x, y, target);
    return target === 0 ? undefined : wakeAfter(game, unit, SECONDS_BETWEEN_LOOKS);
  },
  woke(game, unit, { target }) {
    if (!isPresent(game, target)) return finishTask(game, unit);
    if (slotAgainst(game, unit, target) < 0) return finishTask(game, unit, IMPOSSIBLE);
    return wakeAfter(game, unit, SECONDS_BETWEEN_LOOKS);
  },
  isEndless: ({ target }) => target === 0,
});

/** An item on the ground too. */
export function attackDestructable(game: Game, unit: Handle, target: Widget): void {
  const place = placeOf(game, target);
  if (!place) return;
  const { x, y } = place;
  striking.begin(game, unit, { target, x, y, slot: slotAgainst(game, unit, target) });
}

/** -1 if it has none. */
function artillerySlotOf(game: Game, unit: Handle): number {
  return usableWeapons(game.units.statsOf(unit)).findIndex(({ isArtillery }) => isArtillery);
}

export const attackGround: OrderKind = {
  aims: ["point"],
  check(game, unit, { point }) {
    const { units } = game;
    const slot = artillerySlotOf(game, unit);
    if (slot < 0 || !point) return IMPOSSIBLE;
    const { definition, weapons } = units.statsOf(unit);
    const gap = distanceBetween(units.positionOf(unit), point) - units.radiusOf(unit);
    if (definition.minimumRange > 0 && gap < definition.minimumRange) return "UnderRange";
    return units.canMove(unit) || gap <= weapons[slot].range ? undefined : "Notinrange";
  },
  start(game, unit, { point }) {
    if (point)
      striking.begin(game, unit, { x: point.x, y: point.y, target: 0, slot: artillerySlotOf(game, unit) });
  },
};
