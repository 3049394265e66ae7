// Seeded commands of every kind from every player: most make sense, some name the wrong things, and some are no commands.
import { CELL_SIZE, PLAYER_CAPACITY } from "../../host-ts/core/codes.ts";
import { ALLIANCE_SETTINGS } from "../../host-ts/game/alliances.ts";
import { CHEATS } from "../../host-ts/game/cheats.ts";
import type { Command, Handle, Widget } from "../../host-ts/game/commands.ts";
import type { Game } from "../../host-ts/game/game.ts";
import type { Point } from "../../host-ts/game/geometry.ts";
import { items } from "../../host-ts/game/items/item-state.ts";
import { ordersOf } from "../../host-ts/game/orders/resolve.ts";
import { waresOf } from "../../host-ts/game/shops/wares.ts";
import type { Match } from "../../host-ts/match/match.ts";
import { FIRST_HANDLE_ID, handleTable } from "../../host-ts/script/runtime/handles.ts";
import { FRAME_INPUT } from "../../host-ts/ui/stage/frames/frame-records.ts";
import { INPUTS } from "../../host-ts/ui/stage/script-input.ts";
import { oddValue } from "./data-edits.ts";
import type { Random } from "./random.ts";

type Kind = Command["kind"];

const NEARBY = 600;
/** Above this many, the sandbox adds no more. */
const MOST_SPAWNED = 600;
const INVENTORY_ORDERS = ["dropitem", "moveslot2", "useslot1", "useslot2", "useslot3"];
const SHOP_SERVICES = ["awaken", "neutralinteract", "neutraldetectaoe"];
const INPUT_NAMES = [...Object.values(INPUTS), FRAME_INPUT];
const WORDS = ["-help", "-next", "-ar", "down", "up", "move", "|cffff0000%s|n", "\ud800", ""];
/** Orders come far oftener than the rest. */
const ORDER_KINDS: readonly Kind[] = ["point", "point", "target", "target", "immediate"];

export class RandomCommands {
  private readonly game: Game;
  private readonly unitTypeIds: readonly string[];
  /** Alive, dead, and some that are gone. */
  private known: Handle[] = [];

  private readonly makers: { readonly [Wanted in Kind]: (unit: Handle) => Command & { kind: Wanted } } = {
    point: (unit) => ({ kind: "point", ...this.order(unit), ...this.placeNear(unit) }),
    target: (unit) => ({ kind: "target", ...this.order(unit), target: this.widgetNear(unit) }),
    immediate: (unit) => ({ kind: "immediate", ...this.order(unit) }),
    shop: (unit) => this.shopOrder(unit),
    ferry: (unit) => ({
      kind: "ferry",
      player: this.playerOf(unit),
      transport: unit,
      stops: this.several(() => ({ ...this.placeNear(unit), wait: this.random.below(3) })),
    }),
    chat: (unit) => ({
      kind: "chat",
      player: this.playerOf(unit),
      text: this.random.pick(WORDS),
      audience: this.random.pick(["all", "allies"] as const),
    }),
    input: (unit) => ({
      kind: "input",
      player: this.playerOf(unit),
      name: this.random.pick(INPUT_NAMES),
      values: this.several(() => this.inputValue(unit)),
    }),
    alliance: () => ({
      kind: "alliance",
      player: this.player(),
      other: this.player(),
      setting: this.random.pick(ALLIANCE_SETTINGS),
      enabled: this.random.oneIn(3),
    }),
    gift: () => ({
      kind: "gift",
      player: this.player(),
      other: this.player(),
      gold: this.random.below(999),
      lumber: this.random.below(999),
    }),
    "build-all": () => ({ kind: "build-all", player: this.player(), enabled: !this.random.oneIn(4) }),
    cheat: () => ({
      kind: "cheat",
      player: this.player(),
      cheat: this.random.pick(CHEATS),
      amount: this.random.below(9999),
    }),
    fog: () => ({ kind: "fog", fog: this.random.oneIn(2), mask: this.random.oneIn(2) }),
    spawn: (unit) => ({
      kind: "spawn",
      player: this.player(),
      unitTypeId: this.random.pick(this.unitTypeIds),
      count: this.known.length < MOST_SPAWNED ? 1 + this.random.below(3) : 0,
      ...this.placeNear(unit),
    }),
    paint: (unit) => ({
      kind: "paint",
      blocked: this.random.oneIn(3),
      radius: this.random.below(NEARBY / 2),
      ...this.placeNear(unit),
    }),
  };

  constructor(
    private readonly match: Match,
    private readonly random: Random,
  ) {
    this.game = match.game;
    this.unitTypeIds = match.game.objects.catalogs.unit.ids();
  }

  /** So many before each tick. */
  async play(ticks: number, commandsEach: number): Promise<void> {
    for (let left = ticks; left > 0; left--) {
      this.known = [...this.game.units.all(), this.anyUnit()];
      for (let count = 0; count < commandsEach; count++) this.match.submit(this.next());
      await this.match.advance(1);
    }
  }

  private next(): Command {
    const { random } = this;
    const kinds = random.oneIn(4) ? (Object.keys(this.makers) as Kind[]) : ORDER_KINDS;
    const command = this.makers[random.oneIn(20) ? "spawn" : random.pick(kinds)](this.anyUnit());
    return random.oneIn(8) ? this.spoil(command) : command;
  }

  /** Takes a field away, gives it a value of any type, or adds another kind's. */
  private spoil(command: Command): Command {
    const { random } = this;
    if (random.oneIn(50)) return oddValue(random) as Command;
    const other = random.pick(Object.values(this.makers))(this.anyUnit());
    if (random.oneIn(5)) return { ...other, ...command };
    // A vast army is sound, and only slow.
    const field = random.pick(Object.keys(command).filter((name) => name !== "count"));
    return { ...command, [field]: oddValue(random) };
  }

  private several<Item>(make: () => Item): Item[] {
    return Array.from({ length: this.random.below(6) }, make);
  }

  private anyUnit(): Handle {
    return this.random.pick(this.known) ?? 0;
  }

  private player(): number {
    const { random, match } = this;
    return (random.oneIn(10) ? undefined : random.pick(match.playerIds)) ?? random.below(PLAYER_CAPACITY);
  }

  private playerOf(unit: Handle): number {
    return this.random.oneIn(10) ? this.player() : this.game.units.ownerOf(unit);
  }

  /** Now and then anywhere on the map, or a little off it. */
  private placeNear(unit: Handle): Point {
    const { random, game } = this;
    const { x, y } = game.units.positionOf(unit);
    const reach = random.oneIn(10) ? game.core.grid.width * CELL_SIZE : NEARBY;
    return { x: x + random.below(2 * reach) - reach, y: y + random.below(2 * reach) - reach };
  }

  private neighbourOf(unit: Handle): Handle {
    const { units } = this.game;
    return this.random.pick(units.inRange(units.positionOf(unit), NEARBY, -1)) ?? unit;
  }

  private widgetNear(unit: Handle): Widget {
    const { random, game } = this;
    if (!random.oneIn(3)) return this.neighbourOf(unit);
    const scenery = game.destructables.near(game.units.positionOf(unit), NEARBY).map(({ widget }) => widget);
    return random.pick(random.pick([scenery, [...items(game).all.keys()], this.known])) ?? -1;
  }

  private ordersKnownTo(unit: Handle): string[] {
    const { game } = this;
    if (!game.units.isAlive(unit)) return [];
    const { builds, trains, researches, upgradesTo, hero, isHero } = game.units.definitionOf(unit);
    const ofAbilities = game.units
      .statsOf(unit)
      .abilities.flatMap((ability) => Object.keys(ordersOf(game, ability) ?? {}));
    const ofHero = isHero ? [...hero.skills, ...INVENTORY_ORDERS] : [];
    return [...ofAbilities, ...this.random.pick([builds, [...trains, ...researches, ...upgradesTo], ofHero])];
  }

  private order(unit: Handle) {
    const { random, game } = this;
    const own = random.oneIn(4) ? undefined : random.pick(this.ordersKnownTo(unit));
    return {
      player: this.playerOf(unit),
      units: random.oneIn(3) ? [unit, ...this.several(() => this.neighbourOf(unit))] : [unit],
      order: own ?? random.pick(["smart", "smart", ...game.rules.orders.keys()]),
      queued: random.oneIn(4),
      slot: random.oneIn(3) ? random.below(8) - 1 : undefined,
      ability: random.oneIn(30) ? random.pick(game.objects.catalogs.ability.ids()) : undefined,
    };
  }

  private shopOrder(unit: Handle): Command & { kind: "shop" } {
    const { random, game } = this;
    const shops = this.known.filter((known) => game.units.isAlive(known) && waresOf(game, known).length > 0);
    const shop = random.pick(shops) ?? unit;
    const wares = shops.length > 0 ? waresOf(game, shop).map(({ typeId }) => typeId) : [];
    const target = this.neighbourOf(shop);
    const order = random.pick([...wares, ...SHOP_SERVICES]);
    return { kind: "shop", player: this.playerOf(target), shop, order, target, point: this.placeNear(shop) };
  }

  private inputValue(unit: Handle): number | string | boolean {
    const { random, match } = this;
    const handles = match.script ? handleTable(match.script).nextId - FIRST_HANDLE_ID : 0;
    const numbers = [unit, random.below(8), random.below(256), FIRST_HANDLE_ID + random.below(handles)];
    return random.pick([...numbers, random.pick([Number.NaN, -1e300]), random.pick(WORDS), random.oneIn(2)]);
  }
}
