// The fog as the player at this machine has it. None of it is state, and no rule reads it.
import { FOG_CELL_SIZE, FOG_MASKED, FOG_VISIBLE } from "../../core/codes.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { limit } from "../limit.ts";
import { type LastSeen, lastSeenBy } from "./last-seen.ts";

const NOBODY = -1;

/** It changes only between steps, on this thread, so it can be read at any time. */
export class FogView {
  readonly columns: number;
  readonly rows: number;
  /** The south-west corner of the first cell. Each is FOG_CELL_SIZE wide. */
  readonly originX: number;
  readonly originY: number;
  /** FOG_MASKED, FOG_FOGGED or FOG_VISIBLE, row by row from the south-west, with no padding. */
  readonly cells: Uint8Array;
  /** Goes up whenever `cells` may have changed. */
  version = 0;
  /** False while every cell is visible because the fog is off, or there is no viewer. */
  isActive = false;
  /** The map asks that its ground show dimly through the mask. */
  isMaskTranslucent = false;
  private player = NOBODY;
  private drawnFor = { player: NOBODY, fogVersion: 0 };

  constructor(private readonly game: Game) {
    const { grid, views } = game.core;
    ({ columns: this.columns, rows: this.rows, cells: this.cells } = views.fogPicture(grid));
    this.originX = grid.originX;
    this.originY = grid.originY;
    this.cells.fill(FOG_VISIBLE);
  }

  /** Undefined shows everything, the invisible too. A change shows from the next tick. */
  get viewer(): number | undefined {
    return this.player === NOBODY ? undefined : this.player;
  }

  set viewer(player: number | undefined) {
    this.player = player ?? NOBODY;
    this.game.core.views.viewers = player === undefined ? 0 : 1 << player;
  }

  /** The buildings to draw in place of those that the viewer does not see. */
  get lastSeen(): ReadonlyMap<Handle, LastSeen> {
    return lastSeenBy(this.game, this.player);
  }

  /** For what is at a place and on no unit: an effect, an item, a sound. */
  isVisibleAt(x: number, y: number): boolean {
    return this.cellAt(x, y) === FOG_VISIBLE;
  }

  isExploredAt(x: number, y: number): boolean {
    return this.cellAt(x, y) !== FOG_MASKED;
  }

  cellAt(x: number, y: number): number {
    return this.cells[this.indexAt(x, y)];
  }

  /** In `cells`. A place off the map counts as the nearest on it. */
  indexAt(x: number, y: number): number {
    const column = limit(Math.floor((x - this.originX) / FOG_CELL_SIZE), 0, this.columns - 1);
    const row = limit(Math.floor((y - this.originY) / FOG_CELL_SIZE), 0, this.rows - 1);
    return row * this.columns + column;
  }

  /** Between steps. */
  redraw(): void {
    const { calls, views } = this.game.core;
    const { player, drawnFor } = this;
    const isActive = player !== NOBODY && views.fogSwitches !== 0;
    const isStale = player !== drawnFor.player || views.fogVersion !== drawnFor.fogVersion;
    if (isActive === this.isActive && !(isActive && isStale)) return;
    if (isActive) calls.drawFog(1 << player);
    else this.cells.fill(FOG_VISIBLE);
    this.isActive = isActive;
    this.drawnFor = { player, fogVersion: views.fogVersion };
    this.version++;
  }
}
