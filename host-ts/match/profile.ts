import { TICKS_PER_SECOND } from "../core/codes.ts";
import type { Match } from "./match.ts";
import { spreadOf, sum } from "./statistics.ts";
import { PHASE_NAMES } from "./timings.ts";

const WORST_TICK_COUNT = 5;
const MICROSECONDS_PER_MILLISECOND = 1000;

interface TickRecord {
  readonly tick: number;
  readonly ms: number;
  readonly phases: Float64Array;
  readonly units: number;
  readonly events: number;
  readonly cellsSearched: number;
}

/** Collects what each tick cost, and sums it up. */
export class Profile {
  private readonly records: TickRecord[] = [];

  /** Call it after each tick. */
  record({ tick, timings, game }: Match): void {
    this.records.push({
      tick,
      ms: timings.total,
      phases: timings.milliseconds.slice(),
      units: sum(game.players.map((player) => player.alive)),
      events: game.core.views.eventCount,
      cellsSearched: game.core.views.cellsSearched,
    });
  }

  summary() {
    const totals = this.records.map((record) => record.ms);
    const phases = PHASE_NAMES.map((name, index) => {
      const samples = this.records.map((record) => record.phases[index]);
      return { name, ...spreadOf(samples), share: sum(samples) / (sum(totals) || 1) };
    });
    const slowest = this.records.toSorted((one, other) => other.ms - one.ms).slice(0, WORST_TICK_COUNT);
    const worst = slowest.map(({ phases: times, ...record }) => {
      const longest = Math.max(...times);
      return { ...record, phase: PHASE_NAMES[times.indexOf(longest)], phaseMs: longest };
    });
    return { ticks: totals.length, tickMs: spreadOf(totals), phases, worst };
  }

  /**
   * In the Trace Event format that Perfetto and DevTools open. Each tick starts at its game time, or when the
   * last has ended, and its phases are laid end to end.
   */
  trace(): { traceEvents: object[]; displayTimeUnit: string } {
    const traceEvents: object[] = [
      { name: "thread_name", ph: "M", pid: 1, tid: 1, args: { name: "Warflow ticks" } },
    ];
    const add = (name: string, kind: string, startMs: number, details: object) =>
      traceEvents.push({
        name,
        cat: "warflow",
        ph: kind,
        pid: 1,
        tid: 1,
        ts: startMs * MICROSECONDS_PER_MILLISECOND,
        ...details,
      });
    let clock = 0;
    for (const { tick, ms, phases, ...counts } of this.records) {
      clock = Math.max(clock, (tick * 1000) / TICKS_PER_SECOND);
      add("tick", "X", clock, { dur: ms * MICROSECONDS_PER_MILLISECOND, args: { tick } });
      for (const [name, count] of Object.entries(counts)) add(name, "C", clock, { args: { count } });
      for (const [index, duration] of phases.entries()) {
        // Rounded down, so that no phase ends after its tick.
        add(PHASE_NAMES[index], "X", clock, { dur: Math.floor(duration * MICROSECONDS_PER_MILLISECOND) });
        clock += duration;
      }
    }
    return { traceEvents, displayTimeUnit: "ms" };
  }
}
