import { PHASE_COUNT } from "../core/codes.ts";

/** In the order of the core's PHASE_ codes. */
const CORE_PHASES = ["vision", "grid", "think", "steer", "collide", "missiles", "paths", "publish"];

/** In the order that they run. "handover" is the time that a step spends getting to its worker and back. */
export const PHASE_NAMES: readonly string[] = [
  "commands",
  "handover",
  ...CORE_PHASES,
  "events",
  "timers",
  "script",
];

const FIRST_CORE_PHASE = PHASE_NAMES.indexOf(CORE_PHASES[0]);
const HANDOVER = PHASE_NAMES.indexOf("handover");

/** What the last tick cost. The clock is read only here, and nothing that it says reaches the rules. */
export class TickTimings {
  readonly names = PHASE_NAMES;
  /** By phase, as `names`. */
  readonly milliseconds = new Float64Array(PHASE_NAMES.length);
  total = 0;
  private readonly running = new Float64Array(PHASE_NAMES.length);
  private lapStart = 0;

  begin(): void {
    this.lapStart = performance.now();
  }

  endPhase(name: string): void {
    const now = performance.now();
    this.running[PHASE_NAMES.indexOf(name)] = now - this.lapStart;
    this.lapStart = now;
  }

  endStep(corePhases: Float32Array): void {
    this.endPhase("handover");
    for (let phase = 0; phase < PHASE_COUNT; phase++) {
      this.running[FIRST_CORE_PHASE + phase] = corePhases[phase];
      this.running[HANDOVER] = Math.max(this.running[HANDOVER] - corePhases[phase], 0);
    }
  }

  end(): void {
    this.milliseconds.set(this.running);
    this.total = this.running.reduce((sum, phase) => sum + phase);
  }
}
