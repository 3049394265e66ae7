// The unit through which each player deals with a shop. It is kept in state, so that it can be read during a step.
import { EVERY_PLAYER } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween } from "../geometry.ts";
import { packOf } from "../items/inventory.ts";
import { limit } from "../limit.ts";
import type { Refusal } from "../orders/order.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import type { UnitAbility } from "../units/unit-stats.ts";

/** For all who are not its enemies, and for its owner's side alone. */
const OPEN_CODE = "Aneu";
const SHARED_CODE = "Aall";
/** Data B, when only those with an inventory are served. */
const CARRIERS_ONLY = 1;
const SECONDS_BETWEEN_LOOKS = 0.5;
/** Larger than any map. */
const WIDEST_RADIUS = 1e5;

/** By shop, then by player. A shop is in it for as long as its timer runs. */
const patrons = defineState("patrons", () => new Map<Handle, Map<number, Handle>>());

/** Its Data A is the radius, C whether it has a button to pick the patron, and D whether the patron is marked. */
export function counterOf(game: Game, shop: Handle): UnitAbility | undefined {
  return game.units.abilityOf(shop, OPEN_CODE) ?? game.units.abilityOf(shop, SHARED_CODE);
}

/** Whether the player sees its goods. A shop with no counter serves only those who control it. */
export function servesPlayer(game: Game, shop: Handle, player: number): boolean {
  if (!game.units.isInWorld(shop)) return false;
  const owner = game.units.ownerOf(shop);
  const code = counterOf(game, shop)?.code;
  if (code === OPEN_CODE) return !game.areEnemies(owner, player);
  return code === SHARED_CODE ? game.roster.areFriends(owner, player) : game.roster.controls(player, owner);
}

function distanceTo(game: Game, shop: Handle, unit: Handle): number {
  return distanceBetween(game.units.positionOf(shop), game.units.positionOf(unit));
}

export function canBePatron(
  game: Game,
  shop: Handle,
  unit: Handle,
  counter = counterOf(game, shop),
): boolean {
  if (!counter || unit === shop || !game.units.isInWorld(unit)) return false;
  const [radius, interaction] = counter.data;
  const { isStructure, isIllusion } = game.units.statsOf(unit);
  if (isStructure || isIllusion || !(distanceTo(game, shop, unit) <= radius)) return false;
  return interaction !== CARRIERS_ONLY || packOf(game, unit)?.canGet === true;
}

export function patronOf(game: Game, shop: Handle, player: number): Handle | undefined {
  const unit = patrons(game).get(shop)?.get(player);
  return unit && game.units.ownerOf(unit) === player && canBePatron(game, shop, unit) ? unit : undefined;
}

/** A player's patrons at the shops that mark theirs. */
export function markedPatrons(game: Game, player: number): Handle[] {
  return [...patrons(game).keys()].flatMap((shop) => {
    const patron = patronOf(game, shop, player);
    return patron && counterOf(game, shop)?.data[3] ? patron : [];
  });
}

export function checkPatron(game: Game, shop: Handle, player: number): Refusal | undefined {
  const counter = counterOf(game, shop);
  if (!counter || patronOf(game, shop, player)) return undefined;
  return counter.data[1] === CARRIERS_ONLY ? "Nopatronhero" : "Nopatron";
}

/** It stays the patron for as long as it is in range. */
export function setPatron(game: Game, shop: Handle, unit: Handle): void {
  patrons(game).get(shop)?.set(game.units.ownerOf(unit), unit);
}

function isBetterPatron(game: Game, shop: Handle, unit: Handle, other: Handle): boolean {
  const [isHero, isOtherHero] = [unit, other].map((one) => game.units.definitionOf(one).isHero);
  return isHero === isOtherHero ? distanceTo(game, shop, unit) < distanceTo(game, shop, other) : isHero;
}

/** A player who has none gets the nearest hero, or else the nearest unit. */
export function findPatrons(game: Game, shop: Handle): void {
  const byPlayer = patrons(game).get(shop);
  const counter = counterOf(game, shop);
  if (!byPlayer || !counter) return;
  let wanting = EVERY_PLAYER;
  for (const player of byPlayer.keys()) {
    if (patronOf(game, shop, player)) wanting &= ~(1 << player);
    else byPlayer.delete(player);
  }
  const { units } = game;
  for (const unit of units.inRange(
    units.positionOf(shop),
    limit(counter.data[0], 0, WIDEST_RADIUS),
    wanting,
  )) {
    if (!canBePatron(game, shop, unit, counter)) continue;
    const player = units.ownerOf(unit);
    const best = byPlayer.get(player);
    if (best ? isBetterPatron(game, shop, unit, best) : servesPlayer(game, shop, player))
      byPlayer.set(player, unit);
  }
}

const lookAfter = defineTimer("patrons", (game, shop: Handle): void => {
  if (!counterOf(game, shop)) {
    patrons(game).delete(shop);
    return;
  }
  findPatrons(game, shop);
  lookAfter(game, SECONDS_BETWEEN_LOOKS, shop);
});

function open(game: Game, shop: Handle): void {
  if (patrons(game).has(shop)) return;
  patrons(game).set(shop, new Map());
  lookAfter(game, 0, shop);
}

export function installPatrons({ rules }: Game): void {
  for (const code of [OPEN_CODE, SHARED_CODE]) rules.abilities.set(code, { isUnlisted: true, gained: open });
}
