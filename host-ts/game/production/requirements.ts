// Whether a player may have a type: what it requires, and the limits on it.

import type { Price, Requirement, UnitDefinition } from "../../io/objects/definitions.ts";
import type { ObjectDatabase } from "../../io/objects/object-database.ts";
import { FREE } from "../economy/stock.ts";
import type { Game } from "../game.ts";
import { IMPOSSIBLE, type Refusal } from "../orders/order.ts";

/** The group of all heroes, for limits and for the tiers of their requirements. */
export const HERO_GROUP = "HERO";
/** An upgrade's effect that adds to or takes from the locks on a unit type. */
const LOCK_EFFECT = "rtma";

/** The type, its equivalents, and all that they upgrade into: a castle is still a keep. */
function typesMeeting(game: Game, id: string): Set<string> {
  const types = new Set([id, ...game.objects.equivalentsOf(id)]);
  for (const type of types)
    for (const upgraded of game.objects.unit(type)?.upgradesTo ?? []) types.add(upgraded);
  return types;
}

/** The level of an upgrade, or how many finished units meet a requirement for a type. */
export function techCount(game: Game, player: number, id: string): number {
  const { researched, finished } = game.players[player];
  let count = researched.get(id) ?? 0;
  for (const type of typesMeeting(game, id)) count += finished.get(type) ?? 0;
  return count;
}

export function unmetRequirements(
  game: Game,
  player: number,
  requirements: readonly Requirement[],
): Requirement[] {
  if (game.players[player].buildsAll) return [];
  return requirements.filter(({ id, amount }) => techCount(game, player, id) < amount);
}

export function ownedOf(game: Game, player: number, id: string): number {
  const { owned } = game.players[player];
  const isCounted = (type: string) => (id === HERO_GROUP ? game.objects.unit(type)?.isHero : type === id);
  return [...owned].reduce((sum, [type, count]) => sum + (isCounted(type) ? count : 0), 0);
}

/** What the player would pay for one now: a first hero may be free. */
export function priceFor(game: Game, player: number, { isHero, price }: UnitDefinition): Price {
  return isHero && ownedOf(game, player, HERO_GROUP) < game.players[player].freeHeroes ? FREE : price;
}

/** A second or third hero asks for more than the first. */
export function requirementsFor(
  game: Game,
  player: number,
  definition: UnitDefinition,
): readonly Requirement[] {
  const tiers = definition.requirementTiers;
  return tiers[
    Math.min(ownedOf(game, player, definition.isHero ? HERO_GROUP : definition.id), tiers.length - 1)
  ];
}

interface LockChange {
  readonly upgradeId: string;
  readonly typeId: string;
  readonly amount: number;
}

const lockChanges = new WeakMap<ObjectDatabase, LockChange[]>();

function lockChangesIn(objects: ObjectDatabase): LockChange[] {
  const changes =
    lockChanges.get(objects) ??
    objects.catalogs.upgrade.ids().flatMap((upgradeId) => {
      const effects = objects.upgrade(upgradeId)?.effects.filter(({ code }) => code === LOCK_EFFECT) ?? [];
      return effects.map(({ subject: typeId, amount }) => ({ upgradeId, typeId, amount }));
    });
  lockChanges.set(objects, changes);
  return changes;
}

/** A type that some research unlocks starts locked, and that research may lock the type it replaces. */
function isLocked(game: Game, player: number, wanted: string): boolean {
  const { researched } = game.players[player];
  return lockChangesIn(game.objects).some(
    ({ upgradeId, typeId, amount }) =>
      typeId === wanted && (researched.has(upgradeId) ? amount > 0 : amount < 0),
  );
}

/** False if its button should not be shown at all. */
export function isOffered(game: Game, player: number, definition: UnitDefinition): boolean {
  const { limits } = game.players[player];
  const isAtLimit = (id: string) => limits.has(id) && ownedOf(game, player, id) >= (limits.get(id) ?? 0);
  return !(
    isAtLimit(definition.id) ||
    (definition.isHero && isAtLimit(HERO_GROUP)) ||
    isLocked(game, player, definition.id)
  );
}

export function checkAvailable(game: Game, player: number, definition: UnitDefinition): Refusal | undefined {
  if (!isOffered(game, player, definition)) return IMPOSSIBLE;
  return unmetRequirements(game, player, requirementsFor(game, player, definition)).length > 0
    ? "Requires"
    : undefined;
}
