import type { Core } from "../core/core.ts";
import type { PublishedTick } from "../core/published.ts";
import type { Terrain } from "../io/map/terrain.ts";
import type { GameConstants } from "../io/objects/constants.ts";
import type { UnitDefinition } from "../io/objects/definitions.ts";
import type { ObjectDatabase } from "../io/objects/object-database.ts";
import type { Area, Deck, GameView } from "./game-view.ts";
import { createHooks } from "./hooks.ts";
import { Missing } from "./missing.ts";
import { type Player, Players } from "./players.ts";
import { createRules } from "./rules.ts";
import { Destructables } from "./scenery/destructables.ts";
import type { Footprint } from "./scenery/footprint.ts";
import { createStates } from "./state.ts";
import { Units } from "./units/units.ts";
import { FogView } from "./vision/fog-view.ts";
import { WatchedAreas } from "./watched-areas.ts";

/** What the rules read from files. */
export interface GameData {
  readonly objects: ObjectDatabase;
  /** By the path that object data gives. */
  readonly footprints: ReadonlyMap<string, Footprint>;
  readonly terrain: Terrain;
  /** 12 or 24: the neutral players' ids follow. */
  readonly playerSlots: number;
}

/** Holds the systems of the rules together. The rules themselves are functions that take it. */
export class Game implements GameView {
  readonly hooks = createHooks();
  readonly rules = createRules();
  readonly missing = new Missing();
  readonly objects: ObjectDatabase;
  readonly footprints: GameData["footprints"];
  readonly terrain: Terrain;
  readonly roster: Players;
  readonly units: Units;
  readonly destructables: Destructables;
  readonly watchedAreas: WatchedAreas;
  readonly fog: FogView;
  /** Reached through `defineState`. */
  states = createStates();
  obstacles: readonly Area[] = [];
  previous: PublishedTick;
  current: PublishedTick;

  constructor(
    readonly core: Core,
    data: GameData,
  ) {
    this.objects = data.objects;
    this.footprints = data.footprints;
    this.terrain = data.terrain;
    this.roster = new Players(core, data.playerSlots);
    this.units = new Units(this);
    this.destructables = new Destructables(this);
    this.watchedAreas = new WatchedAreas(core, this.hooks.enteredArea);
    this.fog = new FogView(this);
    this.current = core.views.published();
    this.previous = this.current;
    core.calls.setAttackHalfAngle(this.objects.constants.attackHalfAngle);
  }

  /** The last tick that has ended. */
  get tick(): number {
    return this.current.tick;
  }

  get constants(): GameConstants {
    return this.objects.constants;
  }

  get players(): readonly Player[] {
    return this.roster.all;
  }

  get unitTypes(): readonly UnitDefinition[] {
    return this.units.types;
  }

  get decks(): readonly Deck[] {
    return this.destructables.decks;
  }

  isUntouchable(unit: number): boolean {
    return this.units.statsOf(unit).isUntouchable;
  }

  areEnemies(player: number, other: number): boolean {
    return this.roster.areEnemies(player, other);
  }

  /** Shows the present state with nothing to interpolate from: at the start, and after a restore. */
  publishAfresh(): void {
    this.core.calls.publish();
    this.fog.redraw();
    this.current = this.core.views.published();
    this.previous = this.current;
  }

  /** Takes up what the step has just published. */
  turnPage(): void {
    this.fog.redraw();
    this.previous = this.current;
    this.current = this.core.views.published();
  }
}
