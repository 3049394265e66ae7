import type { Handle } from "../core/calls.ts";
import type { Core } from "../core/core.ts";
import type { Area } from "./game-view.ts";
import type { Hook } from "./hook.ts";

/** Reports units that walk into an area, are put in it or are made in it. It costs nothing while none is watched. */
export class WatchedAreas {
  areas: Area[] = [];

  constructor(
    private readonly core: Core,
    private readonly entered: Hook<[unit: Handle, area: number]>,
  ) {}

  /** Gives the number that the hook will name it by. */
  watch(area: Area): number {
    if (this.areas.length === 0) this.core.calls.markWatched();
    return this.areas.push(area) - 1;
  }

  raiseEntries(): void {
    if (this.areas.length === 0) return;
    const { calls, views } = this.core;
    // All are listed before any is raised, since a listener may move units and ask queries of its own.
    const entries = this.areas.map(({ minX, minY, maxX, maxY }) =>
      views.lists.handle.slice(0, calls.listUnitsEntering(minX, minY, maxX, maxY)),
    );
    calls.markWatched();
    for (const [area, units] of entries.entries()) {
      for (const unit of units) this.entered.raise(unit, area);
    }
  }
}
