// What a very large selection costs the interface in each picture.
import { TICKS_PER_SECOND } from "../../host-ts/core/codes.ts";
import { killUnit } from "../../host-ts/game/units/lifecycle.ts";
import { mean, percentile } from "../../host-ts/match/statistics.ts";
import { openGrid, withGrid } from "../arena.ts";
import { type BenchCase, type BenchContext, caseOf, timed } from "../measure.ts";
import { takeSeat } from "../seat.ts";
import { startEmptyMatch } from "./ground.ts";

const TYPES = ["hfoo", "earc", "hkni"];
const MAP_CELLS = 1024;
const SPACING = 70;
const MARCH = 8000;
const FRAMES_PER_TICK = 2;
const WARM_UP_TICKS = 8 * TICKS_PER_SECOND;
const TICKS = 8 * TICKS_PER_SECOND;

/** The army marches and loses a unit every tick, so the selection and the minimap are always out of date. */
export async function measureHud(context: BenchContext): Promise<BenchCase> {
  const world = withGrid(context.maps[0].world, openGrid(MAP_CELLS));
  const match = await startEmptyMatch(context, world);
  const columns = Math.ceil(Math.sqrt(context.units));
  const units = Array.from({ length: context.units + WARM_UP_TICKS + TICKS }, (_, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)].map(
      (place) => (place - columns / 2) * SPACING,
    );
    return match.game.units.create(TYPES[index % TYPES.length], 0, x, y);
  });
  match.submit({ kind: "point", order: "move", player: 0, units, x: MARCH, y: 0 });
  await match.advance(1);
  const { controls, frame } = await takeSeat(match, world, () => {});
  controls.selection.set(units);
  controls.groups.set(1, controls.selection.units);
  const samples: number[] = [];
  for (let tick = 0; tick < WARM_UP_TICKS + TICKS; tick++) {
    killUnit(match.game, units[tick]);
    await match.advance(1);
    for (let left = FRAMES_PER_TICK; left > 0; left--) {
      const milliseconds = timed(() => frame(1 / TICKS_PER_SECOND / FRAMES_PER_TICK));
      if (tick >= WARM_UP_TICKS) samples.push(milliseconds);
    }
  }
  const quality = { "selected at the end": controls.selection.count, "p99 ms": percentile(samples, 0.99) };
  match.dispose();
  const name = `tick: the HUD's mean frame with ${context.units.toLocaleString("en-US")} units selected`;
  return caseOf(name, { ours: samples }, quality, mean);
}
