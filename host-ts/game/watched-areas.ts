import type { Handle } from "../core/calls.ts";
import type { Core } from "../core/core.ts";
import type { Area } from "./game-view.ts";
import type { Hook } from "./hook.ts";

/** Reports units that walk into an area, are put in it or are made in it. It costs nothing while none is watched. */
export class WatchedAreas {
  /** By the number that the hook names each by. A number is never used twice. */
  state = { areas: new Map<number, Area>(), made: 0 };

  constructor(
    private readonly core: Core,
    private readonly entered: Hook<[unit: Handle, area: number]>,
  ) {}

  /** Gives the number that the hook will name it by. */
  watch(area: Area): number {
    const { areas } = this.state;
    if (areas.size === 0) this.core.calls.markWatched();
    areas.set(this.state.made, area);
    return this.state.made++;
  }

  unwatch(area: number): void {
    this.state.areas.delete(area);
  }

  raiseEntries(): void {
    if (this.state.areas.size === 0) return;
    const { calls, views } = this.core;
    // All are listed before any is raised, since a listener may move units and ask queries of its own.
    const entries: [unit: Handle, area: number][] = [];
    for (const [area, { minX, minY, maxX, maxY }] of this.state.areas) {
      const count = calls.listUnitsEntering(minX, minY, maxX, maxY);
      for (let index = 0; index < count; index++) entries.push([views.lists.handle[index], area]);
    }
    calls.markWatched();
    for (const [unit, area] of entries) this.entered.raise(unit, area);
  }
}
