// An acquisition range that the map has given one unit.
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { defineState } from "../state.ts";
import { refreshStats } from "../units/stats.ts";

const ranges = defineState("acquisition ranges", () => new Map<Handle, number>());

export function setAcquisitionRange(game: Game, unit: Handle, range: number): void {
  if (!game.units.exists(unit)) return;
  ranges(game).set(unit, range);
  refreshStats(game, unit);
}

export function installAcquisition(game: Game): void {
  game.rules.statModifiers.push({
    appliesTo: (_, unit) => ranges(game).has(unit),
    modify(_, unit, stats) {
      stats.acquisitionRange = ranges(game).get(unit) ?? stats.acquisitionRange;
    },
  });
  game.hooks.removed.listen((unit) => ranges(game).delete(unit));
}
