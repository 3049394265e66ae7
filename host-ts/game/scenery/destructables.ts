import type { PlacedDoodad } from "../../io/map/doodads.ts";
import { PERCENT } from "../../io/numbers.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import type { Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area, Deck } from "../game-view.ts";
import { distanceToArea, type Point, squareAround } from "../geometry.ts";
import { defineState } from "../state.ts";
import { blockSight } from "../vision/ground.ts";
import { asDeck, coveredAreaOf, type Footprint, solidAreaOf, stampFootprint, turnedTo } from "./footprint.ts";
import { Forest } from "./forest.ts";

/** A bridge is placed on the bed of the gap that it spans, one cliff step below its deck. */
const DECK_RISE = 128;
/** For one with no footprint. */
const PLAIN_HALF_SIDE = 32;
/** From a centre to the farthest corner, for a search. */
const TREE_REACH = 128;
const GATE_REACH = 512;

export interface Destructable extends Point {
  /** -1 less its index in the map's list of doodads. Those made during the match follow on from there. */
  readonly widget: Widget;
  readonly definition: SceneryDefinition;
  readonly placed: PlacedDoodad;
  readonly isTree: boolean;
  /** What a unit must reach to touch it. */
  readonly area: Area;
  /** What units walk on while it stands. */
  readonly deck?: Deck;
}

/** Only what differs from the map, so that a forest costs nothing to save. */
const changes = defineState("destructables", () => ({
  life: new Map<Widget, number>(),
  /** The tick on which each fell. */
  fallen: new Map<Widget, number>(),
  invulnerable: new Set<Widget>(),
  maximumLife: new Map<Widget, number>(),
  occluderHeights: new Map<Widget, number>(),
  hidden: new Set<Widget>(),
  /** Of the map's own. One that was made just leaves `made`. */
  removed: new Set<Widget>(),
  made: new Map<Widget, PlacedDoodad>(),
  madeCount: 0,
}));

/** Trees, rocks, gates and bridges: the map's, and those that its script makes. */
export class Destructables {
  /** As the map has them, by index in its list of doodads, with gaps for the plain doodads. */
  readonly all: (Destructable | undefined)[] = [];
  /** Those made during the match and not removed. */
  readonly made = new Map<Widget, Destructable>();
  readonly forest = new Forest();
  decks: readonly Deck[] = [];
  /** For views. It rises when one is made, removed, hidden, shown, killed or stood up, and with a restore. */
  revision = 0;
  private readonly notTrees = new Forest();
  private readonly bridges = new Set<Destructable>();

  constructor(private readonly game: Game) {}

  /** Those that have died during the match, with the tick. */
  get fallen(): ReadonlyMap<Widget, number> {
    return changes(this.game).fallen;
  }

  /** All that may not look as the map placed them. Some come twice. */
  get altered(): Widget[] {
    const { life, hidden, removed, made } = changes(this.game);
    return [...life.keys(), ...hidden, ...removed, ...made.keys()];
  }

  /** Those that have been removed are counted too. */
  get madeCount(): number {
    return changes(this.game).madeCount;
  }

  place(doodads: readonly PlacedDoodad[]): void {
    for (const placed of doodads) {
      // The editor has already painted a doodad's footprint into the map's pathing.
      const destructable = this.admit(-1 - this.all.length, placed);
      this.all.push(destructable);
      if (destructable) this.stamp(destructable, placed.life > 0, 1);
    }
    this.listDecks();
  }

  /** Gives 0 for a type that is no destructable. */
  create(placed: PlacedDoodad): Widget {
    const state = changes(this.game);
    const destructable = this.admit(-1 - this.all.length - state.madeCount, placed);
    if (!destructable) return 0;
    state.madeCount++;
    state.made.set(destructable.widget, placed);
    this.made.set(destructable.widget, destructable);
    this.occupy(destructable, placed.life > 0, 1);
    return destructable.widget;
  }

  /** It does not die, and leaves nothing. */
  remove(widget: Widget): void {
    const destructable = this.get(widget);
    if (!destructable) return;
    const state = changes(this.game);
    const wasAlive = this.isAlive(widget);
    if (state.made.delete(widget)) this.dismiss(destructable);
    else state.removed.add(widget);
    this.occupy(destructable, wasAlive, -1);
    const { life, fallen, invulnerable, maximumLife, occluderHeights, hidden } = state;
    for (const byWidget of [life, fallen, invulnerable, maximumLife, occluderHeights, hidden])
      byWidget.delete(widget);
    this.game.hooks.destructableRemoved.raise(widget);
  }

  /** After a restore, when the core already holds their footprints. */
  recall(): void {
    for (const destructable of this.made.values()) this.dismiss(destructable);
    for (const [widget, placed] of changes(this.game).made) {
      const destructable = this.admit(widget, placed);
      if (destructable) this.made.set(widget, destructable);
    }
    this.listDecks();
    this.revision++;
  }

  get(widget: Widget): Destructable | undefined {
    if (widget >= 0 || changes(this.game).removed.has(widget)) return undefined;
    return -widget > this.all.length ? this.made.get(widget) : this.all[-1 - widget];
  }

  /** Those whose centres are in the area, dead or alive, oldest first. */
  inArea(area: Area): Destructable[] {
    const centre = { x: (area.minX + area.maxX) / 2, y: (area.minY + area.maxY) / 2 };
    const radius = Math.max(area.maxX - area.minX, area.maxY - area.minY);
    return [...this.forest.within(centre, radius), ...this.notTrees.within(centre, radius)]
      .filter((found) => distanceToArea(found, area) === 0 && this.get(found.widget))
      .sort((one, other) => other.widget - one.widget);
  }

  /** Those that stand with an edge within the radius. */
  near(centre: Point, radius: number): Destructable[] {
    const trees = this.forest.within(centre, radius + TREE_REACH);
    return [...trees, ...this.notTrees.within(centre, radius + GATE_REACH)].filter(
      ({ widget, area }) => distanceToArea(centre, area) <= radius && this.isAlive(widget),
    );
  }

  lifeOf(widget: Widget): number {
    const destructable = this.get(widget);
    if (!destructable) return 0;
    const { definition, placed } = destructable;
    return changes(this.game).life.get(widget) ?? (Math.max(definition.life, 1) * placed.life) / PERCENT;
  }

  maximumLifeOf(widget: Widget): number {
    return changes(this.game).maximumLife.get(widget) ?? Math.max(this.get(widget)?.definition.life ?? 0, 1);
  }

  /** Its life keeps its share. */
  setMaximumLife(widget: Widget, wanted: number): void {
    const share = this.lifeOf(widget) / this.maximumLifeOf(widget);
    const most = Math.max(wanted, 1);
    changes(this.game).maximumLife.set(widget, most);
    if (share > 0) changes(this.game).life.set(widget, share * most);
  }

  /** Above 0, it blocks sight while it stands. */
  occluderHeightOf({ widget, definition }: Destructable): number {
    return changes(this.game).occluderHeights.get(widget) ?? definition.occluderHeight;
  }

  setOccluderHeight(destructable: Destructable, height: number): void {
    const isAlive = this.isAlive(destructable.widget);
    if (isAlive) blockSight(this.game, destructable, -1);
    changes(this.game).occluderHeights.set(destructable.widget, height);
    if (isAlive) blockSight(this.game, destructable, 1);
  }

  /** A hidden one is neither drawn nor picked, but is in the way as before. */
  isHidden(widget: Widget): boolean {
    return changes(this.game).hidden.has(widget);
  }

  setHidden(widget: Widget, isHidden: boolean): void {
    if (isHidden) changes(this.game).hidden.add(widget);
    else changes(this.game).hidden.delete(widget);
    this.revision++;
  }

  isAlive(widget: Widget): boolean {
    return this.lifeOf(widget) > 0;
  }

  isLiveTree(widget: Widget): boolean {
    return this.get(widget)?.isTree === true && this.isAlive(widget);
  }

  isInvulnerable(widget: Widget): boolean {
    return changes(this.game).invulnerable.has(widget);
  }

  setInvulnerable(widget: Widget, isInvulnerable: boolean): void {
    if (isInvulnerable) changes(this.game).invulnerable.add(widget);
    else changes(this.game).invulnerable.delete(widget);
  }

  /** Gives false if the blow had no effect. */
  damage(widget: Widget, amount: number): boolean {
    if (!this.isAlive(widget) || this.isInvulnerable(widget)) return false;
    const left = this.lifeOf(widget) - amount;
    if (left > 0) changes(this.game).life.set(widget, left);
    else this.kill(widget);
    return true;
  }

  kill(widget: Widget): void {
    const destructable = this.get(widget);
    if (!destructable || !this.isAlive(widget)) return;
    const { game } = this;
    changes(game).life.set(widget, 0);
    changes(game).fallen.set(widget, game.tick);
    this.restamp(destructable, false);
    game.hooks.destructableDied.raise(widget);
  }

  /** Sets its life, and stands a dead one up again: a gate closes, a tree grows back. */
  restore(widget: Widget, life: number): void {
    const destructable = this.get(widget);
    if (!destructable || !(life > 0)) return;
    const wasAlive = this.isAlive(widget);
    changes(this.game).life.set(widget, Math.min(life, this.maximumLifeOf(widget)));
    changes(this.game).fallen.delete(widget);
    if (!wasAlive) this.restamp(destructable, true);
  }

  private listDecks(): void {
    this.decks = [...this.bridges].flatMap(({ widget, deck }) => (deck && this.isAlive(widget) ? deck : []));
  }

  private restamp(destructable: Destructable, isAlive: boolean): void {
    this.occupy(destructable, isAlive, 1);
    this.occupy(destructable, !isAlive, -1);
  }

  /** Puts it in the way of walking and of sight, as it is alive or dead, or takes it out again. */
  private occupy(destructable: Destructable, isAlive: boolean, change: 1 | -1): void {
    this.stamp(destructable, isAlive, change);
    if (isAlive) blockSight(this.game, destructable, change);
    if (destructable.deck) this.listDecks();
    this.revision++;
  }

  private stamp({ placed, definition }: Destructable, isAlive: boolean, change: 1 | -1): void {
    const footprint = this.footprintOf(placed, definition, isAlive);
    if (footprint) stampFootprint(this.game.core, footprint, placed.x, placed.y, change);
  }

  /** Lists it for searches. Undefined for a plain doodad. */
  private admit(widget: Widget, placed: PlacedDoodad): Destructable | undefined {
    const { core, objects, missing } = this.game;
    const definition = objects.scenery(placed.typeId);
    const lacking = definition ? definition.missingBase : placed.typeId;
    if (lacking !== undefined) missing.report("doodad", lacking);
    if (definition?.kind !== "destructable") return undefined;
    const { x, y } = placed;
    const footprint = this.footprintOf(placed, definition, true);
    const height = placed.z + (definition.isRaised ? DECK_RISE * placed.scale[2] : 0);
    const covered = footprint && definition.walkable ? coveredAreaOf(core, footprint, x, y) : undefined;
    const destructable = {
      widget,
      definition,
      placed,
      x,
      y,
      area: footprint ? solidAreaOf(core, footprint, x, y) : squareAround(placed, PLAIN_HALF_SIDE),
      deck: covered && { ...covered, height, isFloor: !definition.isRaised },
      isTree: definition.targetedAs.includes("tree"),
    };
    (destructable.isTree ? this.forest : this.notTrees).add(destructable);
    if (destructable.deck) this.bridges.add(destructable);
    return destructable;
  }

  private dismiss(destructable: Destructable): void {
    (destructable.isTree ? this.forest : this.notTrees).remove(destructable);
    this.bridges.delete(destructable);
    this.made.delete(destructable.widget);
  }

  private footprintOf(
    placed: PlacedDoodad,
    definition: SceneryDefinition,
    isAlive: boolean,
  ): Footprint | undefined {
    const texture = isAlive ? definition.pathingTexture : definition.deadPathingTexture;
    if (texture === undefined) return undefined;
    const footprint = this.game.footprints.get(texture);
    if (!footprint) {
      this.game.missing.report("pathing texture", texture);
      return undefined;
    }
    const turned = turnedTo(footprint, placed.angle);
    return definition.walkable && isAlive ? asDeck(turned) : turned;
  }
}
