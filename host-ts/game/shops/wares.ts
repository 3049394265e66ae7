// What a shop has in stock. Counts are worked out from the clock, so a shop needs no timer. Safe during a step.
import { TICKS_PER_SECOND } from "../../core/codes.ts";
import type { StockRules } from "../../io/objects/definitions.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { defineState } from "../state.ts";

/** Of each kind, for what is added during a match. */
const MOST_ADDED = 11;
const LARGEST_STOCK = 1e6;

export type WareKind = "unit" | "item";

export interface Ware {
  readonly kind: WareKind;
  readonly typeId: string;
  /** Units, and the items that a shop makes, have requirements; the items that it only sells do not. */
  readonly hasRequirements: boolean;
  readonly count: number;
  /** The ticks between which the next one is awaited. Undefined when the stock is full. */
  readonly restocking?: { readonly began: number; readonly ends: number };
}

/** There were so many on a tick, which is still to come during a start delay. */
interface Tally {
  readonly count: number;
  readonly tick: number;
}

interface Listing {
  readonly kind: WareKind;
  readonly typeId: string;
  readonly isMade?: boolean;
  /** In place of the type's. */
  readonly most?: number;
}

interface Shelves {
  /** By type. One that nobody has bought yet has none. */
  readonly tallies: Map<string, Tally>;
  added: readonly Listing[];
  /** How many of a kind may be added, where a script has said. */
  slots?: Partial<Record<WareKind, number>>;
}

const shelves = defineState("shop shelves", () => new Map<Handle, Shelves>());

const usualSlots = defineState("shop slots", () => ({ unit: MOST_ADDED, item: MOST_ADDED }));

/** How many types of a kind may be added to a shop; with no shop, to every one that has no number of its own. */
export function setStockSlots(game: Game, kind: WareKind, slots: number, shop?: Handle): void {
  const most = limit(slots, 0, MOST_ADDED + 1);
  if (shop === undefined) usualSlots(game)[kind] = most;
  else shelvesToChange(game, shop).slots = { ...shelvesToChange(game, shop).slots, [kind]: most };
}

function shelvesToChange(game: Game, shop: Handle): Shelves {
  const own = shelves(game).get(shop) ?? { tallies: new Map(), added: [] };
  shelves(game).set(shop, own);
  return own;
}

function listingsOf(game: Game, shop: Handle): Listing[] {
  const { sellsUnits, sellsItems, makesItems } = game.units.definitionOf(shop);
  const added = shelves(game).get(shop)?.added ?? [];
  const usual: Listing[] = [
    ...sellsUnits.map((typeId) => ({ kind: "unit", typeId }) as const),
    ...sellsItems.map((typeId) => ({ kind: "item", typeId }) as const),
    ...makesItems.map((typeId) => ({ kind: "item", typeId, isMade: true }) as const),
  ];
  return [...usual.filter(({ typeId }) => !added.some((other) => other.typeId === typeId)), ...added];
}

function rulesOf({ objects }: Game, { kind, typeId, isMade, most }: Listing): StockRules | undefined {
  const stock = (kind === "unit" ? objects.unit(typeId) : objects.item(typeId))?.stock;
  return stock && { interval: stock.interval, most: most ?? stock.most, delay: isMade ? 0 : stock.delay };
}

function describeWare(game: Game, shop: Handle, listing: Listing): Ware | undefined {
  const rules = rulesOf(game, listing);
  if (!rules) return undefined;
  const { kind, typeId, isMade = false } = listing;
  const ware = { kind, typeId, hasRequirements: kind === "unit" || isMade };
  const first = { count: rules.delay > 0 ? 1 : rules.most, tick: rules.delay * TICKS_PER_SECOND };
  const { count, tick } = shelves(game).get(shop)?.tallies.get(typeId) ?? first;
  if (tick > game.tick) return { ...ware, count: 0, restocking: { began: 0, ends: tick } };
  const interval = rules.interval * TICKS_PER_SECOND;
  const arrived = interval > 0 ? Math.floor((game.tick - tick) / interval) : rules.most;
  if (count + arrived >= rules.most) return { ...ware, count: rules.most };
  const began = tick + arrived * interval;
  return { ...ware, count: count + arrived, restocking: { began, ends: began + interval } };
}

/** A building site and the dead have none. */
export function waresOf(game: Game, shop: Handle): Ware[] {
  if (!game.units.isAlive(shop) || game.units.statsOf(shop).isUnfinished) return [];
  return listingsOf(game, shop).flatMap((listing) => describeWare(game, shop, listing) ?? []);
}

/** The one that is on its way keeps its time. */
export function takeFromStock(game: Game, shop: Handle, { typeId, count, restocking }: Ware): void {
  shelvesToChange(game, shop).tallies.set(typeId, { count: count - 1, tick: restocking?.began ?? game.tick });
}

/** Only what `addToStock` has put there. */
export function removeFromStock(game: Game, shop: Handle, typeId: string): void {
  const own = shelves(game).get(shop);
  if (!own?.added.some((listing) => listing.typeId === typeId)) return;
  own.added = own.added.filter((listing) => listing.typeId !== typeId);
  own.tallies.delete(typeId);
}

/** When the shop is full, the oldest of that kind goes. */
export function addToStock(
  game: Game,
  shop: Handle,
  kind: WareKind,
  typeId: string,
  count: number,
  most: number,
): void {
  if (!game.units.exists(shop)) return;
  const whole = (figure: number) => Math.trunc(limit(figure, 0, LARGEST_STOCK));
  removeFromStock(game, shop, typeId);
  const own = shelvesToChange(game, shop);
  const sameKind = own.added.filter((listing) => listing.kind === kind);
  const slots = own.slots?.[kind] ?? usualSlots(game)[kind];
  if (slots < 1) return;
  if (sameKind.length >= slots) removeFromStock(game, shop, sameKind[0].typeId);
  own.added = [...own.added, { kind, typeId, most: whole(most) }];
  own.tallies.set(typeId, { count: whole(count), tick: game.tick });
}

function reportUnknownWares(game: Game, shop: Handle): void {
  const { sellsUnits, sellsItems, makesItems } = game.units.definitionOf(shop);
  if (sellsUnits.length + sellsItems.length + makesItems.length === 0) return;
  for (const listing of listingsOf(game, shop)) {
    if (!rulesOf(game, listing)) game.missing.report(listing.kind, listing.typeId);
  }
}

export function installWares(game: Game): void {
  // These two only mark a shop whose stock a script may change.
  for (const code of ["Asid", "Asud"]) game.rules.abilities.set(code, { isUnlisted: true });
  game.hooks.created.listen((unit) => reportUnknownWares(game, unit));
  game.hooks.removed.listen((unit) => shelves(game).delete(unit));
}
