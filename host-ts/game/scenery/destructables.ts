import type { PlacedDoodad } from "../../io/map/doodads.ts";
import type { SceneryDefinition } from "../../io/objects/definitions.ts";
import type { Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Area, Deck } from "../game-view.ts";
import { distanceToArea, type Point, squareAround } from "../geometry.ts";
import { defineState } from "../state.ts";
import { asDeck, type Footprint, solidAreaOf, stampFootprint, turnedTo } from "./footprint.ts";
import { Forest } from "./forest.ts";

/** A bridge is placed on the bed of the gap that it spans, one cliff step below its deck. */
const DECK_RISE = 128;
/** For one with no footprint. */
const PLAIN_HALF_SIDE = 32;
/** From a centre to the farthest corner, for a search. */
const TREE_REACH = 128;
const GATE_REACH = 512;
const PERCENT = 100;

export interface Destructable extends Point {
  /** -1 less its index in the map's list of doodads. */
  readonly widget: Widget;
  readonly definition: SceneryDefinition;
  readonly placed: PlacedDoodad;
  readonly isTree: boolean;
  /** What a unit must reach to touch it. */
  readonly area: Area;
}

/** Only what differs from the map, so that a forest costs nothing to save. */
const changes = defineState("destructables", () => ({
  life: new Map<Widget, number>(),
  /** The tick on which each fell. */
  fallen: new Map<Widget, number>(),
  invulnerable: new Set<Widget>(),
}));

/** The map's trees, rocks, gates and bridges. */
export class Destructables {
  /** By index in the map's list of doodads, with gaps for the plain doodads. */
  readonly all: (Destructable | undefined)[] = [];
  readonly forest = new Forest();
  decks: readonly Deck[] = [];
  private readonly notTrees = new Forest();
  private readonly deckOf = new Map<Widget, Deck>();

  constructor(private readonly game: Game) {}

  /** Those that have died during the match, with the tick. */
  get fallen(): ReadonlyMap<Widget, number> {
    return changes(this.game).fallen;
  }

  place(doodads: readonly PlacedDoodad[]): void {
    const { objects, missing } = this.game;
    for (const placed of doodads) {
      const definition = objects.scenery(placed.typeId);
      const lacking = definition ? definition.missingBase : placed.typeId;
      if (lacking !== undefined) missing.report("doodad", lacking);
      // The editor has already painted a doodad's footprint into the map's pathing.
      this.all.push(definition?.kind === "destructable" ? this.add(placed, definition) : undefined);
    }
    this.listDecks();
  }

  get(widget: Widget): Destructable | undefined {
    return widget < 0 ? this.all[-1 - widget] : undefined;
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
    changes(this.game).life.set(widget, Math.min(life, Math.max(destructable.definition.life, 1)));
    changes(this.game).fallen.delete(widget);
    if (!wasAlive) this.restamp(destructable, true);
  }

  listDecks(): void {
    this.decks = [...this.deckOf].flatMap(([widget, deck]) => (this.isAlive(widget) ? deck : []));
  }

  private restamp({ widget, placed, definition }: Destructable, isAlive: boolean): void {
    const [now, before] = [isAlive, !isAlive].map((state) => this.footprintOf(placed, definition, state));
    if (now) stampFootprint(this.game.core, now, placed.x, placed.y, 1);
    if (before) stampFootprint(this.game.core, before, placed.x, placed.y, -1);
    if (this.deckOf.has(widget)) this.listDecks();
  }

  private add(placed: PlacedDoodad, definition: SceneryDefinition): Destructable {
    const { core } = this.game;
    const { x, y } = placed;
    const widget = -1 - this.all.length;
    const footprint = this.footprintOf(placed, definition, placed.life > 0);
    if (footprint) {
      const covered = stampFootprint(core, footprint, x, y, 1);
      const height = placed.z + (definition.isRaised ? DECK_RISE * placed.scale[2] : 0);
      if (definition.walkable) this.deckOf.set(widget, { ...covered, height, isFloor: !definition.isRaised });
    }
    const area = footprint ? solidAreaOf(core, footprint, x, y) : squareAround(placed, PLAIN_HALF_SIDE);
    const destructable = {
      widget,
      definition,
      placed,
      x,
      y,
      area,
      isTree: definition.targetedAs.includes("tree"),
    };
    (destructable.isTree ? this.forest : this.notTrees).add(destructable);
    return destructable;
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
