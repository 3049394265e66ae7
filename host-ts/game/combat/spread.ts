// How a weapon hurts more than its target: splash, a line, or a bounce.
import { SLOT_MASK, TAG_HOMING } from "../../core/codes.ts";
import type { WeaponDefinition, WeaponSpread } from "../../io/objects/definitions.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, distanceToArea, lengthOf, type Point } from "../geometry.ts";
import { limit } from "../limit.ts";
import { defineState } from "../state.ts";
import { FARTHEST, missileSpeedOf } from "./apply-weapons.ts";
import type { DamageSource } from "./blow.ts";
import { applyDamage } from "./damage.ts";
import { checkTarget, ownersAdmitted } from "./target-mask.ts";
import { lookOfTag, ownerOfTag } from "./weapon-tag.ts";

/** As the core reports it. */
export interface Impact extends Point {
  readonly attacker: Handle;
  /** 0 for the ground. */
  readonly target: Widget;
  readonly tag: number;
  /** Before armour. */
  readonly amount: number;
  /** 0, or the number of the bounce that it is part of. */
  readonly note: number;
}

const MOST_BOUNCES = 64;

/** By the note of a missile in flight, those whom it has hit so far. */
const bounces = defineState("bounces", () => ({ lastNote: 0, hitLists: new Map<number, Widget[]>() }));

/** Others than the target and the attacker that have an edge within the radius, and are on a side that the mask admits. */
function unitsAround(game: Game, spread: WeaponSpread, impact: Impact, radius: number): Handle[] {
  const { calls, views } = game.core;
  const owners = ownersAdmitted(game, spread.targets, ownerOfTag(impact.tag));
  const count = calls.listUnitsTouching(impact.x, impact.y, radius, owners);
  const found: Handle[] = [];
  for (let index = 0; index < count; index++) {
    const unit = views.lists.handle[index];
    if (unit !== impact.target && unit !== impact.attacker) found.push(unit);
  }
  return found;
}

function admits(game: Game, spread: WeaponSpread, { attacker, tag }: Impact, widget: Widget): boolean {
  return checkTarget(game, spread.targets, { unit: attacker, player: ownerOfTag(tag) }, widget) === undefined;
}

function gapFrom(game: Game, point: Point, unit: Handle): number {
  const { x, y, radius } = game.core.views.units;
  const slot = unit & SLOT_MASK;
  return lengthOf(point.x - x[slot], point.y - y[slot]) - radius[slot];
}

function shareAt({ rings }: WeaponSpread, gap: number): number {
  for (const { radius, share } of rings) if (gap <= radius) return share;
  return 0;
}

export function splash(game: Game, source: DamageSource, spread: WeaponSpread, impact: Impact): void {
  const { rings } = spread;
  let widest = 0;
  for (const { radius } of rings) widest = limit(radius, widest, FARTHEST);
  for (const unit of unitsAround(game, spread, impact, widest)) {
    const damage = impact.amount * shareAt(spread, gapFrom(game, impact, unit));
    if (damage > 0 && admits(game, spread, impact, unit)) applyDamage(game, source, unit, damage);
  }
  for (const { widget, area } of game.destructables.near(impact, widest)) {
    const damage =
      widget === impact.target ? 0 : impact.amount * shareAt(spread, distanceToArea(impact, area));
    if (damage > 0 && admits(game, spread, impact, widget)) game.destructables.damage(widget, damage);
  }
}

/** Onwards from the impact, away from the attacker, and weaker with each unit that it passes through. */
export function spill(game: Game, source: DamageSource, spread: WeaponSpread, impact: Impact): void {
  const { units } = game;
  const length = limit(spread.line?.length ?? 0, 0, FARTHEST);
  const radius = limit(spread.line?.radius ?? 0, 0, FARTHEST);
  if (length === 0 || !units.exists(impact.attacker)) return;
  const origin = units.positionOf(impact.attacker);
  const flown = Math.max(distanceBetween(origin, impact), 1);
  const [aheadX, aheadY] = [(impact.x - origin.x) / flown, (impact.y - origin.y) / flown];
  const inLine = unitsAround(game, spread, impact, length + radius).flatMap((unit) => {
    const { x, y } = units.positionOf(unit);
    const along = (x - impact.x) * aheadX + (y - impact.y) * aheadY;
    const aside = (y - impact.y) * aheadX - (x - impact.x) * aheadY;
    const gap = lengthOf(Math.max(along - length, 0), aside) - units.radiusOf(unit);
    return along > 0 && gap <= radius && admits(game, spread, impact, unit) ? [{ unit, along }] : [];
  });
  let damage = impact.amount;
  for (const { unit } of inLine.sort((one, other) => one.along - other.along)) {
    damage *= 1 - spread.damageLoss;
    if (damage > 0) applyDamage(game, source, unit, damage);
  }
}

/** Gives those whom a bouncing missile had hit before this impact. */
export function endBounce(game: Game, { note }: Impact): Widget[] | undefined {
  if (note === 0) return undefined;
  const { hitLists } = bounces(game);
  const hitList = hitLists.get(note);
  hitLists.delete(note);
  return hitList;
}

/** The nearest that it has not hit; where the map allows it, any but the last. 0 if there is none. */
function nextToBounceAt(game: Game, spread: WeaponSpread, impact: Impact, hitList: Widget[]): Handle {
  const mayReturn = game.constants.number("AllowMultiBounce") !== 0;
  let nearest = 0;
  let leastGap = Infinity;
  for (const unit of unitsAround(game, spread, impact, limit(spread.bounce?.range ?? 0, 0, FARTHEST))) {
    const gap = gapFrom(game, impact, unit);
    if (gap >= leastGap || (!mayReturn && hitList.includes(unit)) || !admits(game, spread, impact, unit))
      continue;
    nearest = unit;
    leastGap = gap;
  }
  return nearest;
}

/** Sends the missile on, if it has a bounce left. */
export function bounceOn(game: Game, weapon: WeaponDefinition, impact: Impact, before: Widget[] = []): void {
  const { spread } = weapon;
  const hitList = [...before, impact.target];
  if (!spread?.bounce || !(hitList.length < Math.min(spread.bounce.mostTargets, MOST_BOUNCES))) return;
  const next = nextToBounceAt(game, spread, impact, hitList);
  if (!next) return;
  const { attacker, tag, x, y } = impact;
  const state = bounces(game);
  const note = ++state.lastNote;
  const aim = game.units.positionOf(next);
  const speed = missileSpeedOf(weapon) || FARTHEST;
  const damage = impact.amount * (1 - spread.damageLoss);
  const { launchMissile } = game.core.calls;
  if (
    launchMissile(attacker, lookOfTag(tag), next, x, y, aim.x, aim.y, speed, damage, tag | TAG_HOMING, note)
  )
    state.hitLists.set(note, hitList);
}
