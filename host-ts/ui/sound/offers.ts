import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { FogView } from "../../game/vision/fog-view.ts";
import type { Chance } from "./chance.ts";
import type { Cue } from "./cues.ts";
import type { Ear } from "./ear.ts";
import type { Mixer } from "./mixer.ts";

/** Within about this distance all offers have a like chance, so that a battle is heard across the screen. */
const EVEN_DISTANCE = 700;
const LEAST_LUCK = 0.25;

/**
 * Where the game's events go. Each cue keeps only its best offer until the next update, so an event costs a few
 * multiplications and allocates nothing, however many there are.
 */
export class Offers {
  private readonly offered: Cue[] = [];
  private count = 0;

  constructor(
    private readonly ear: Ear,
    private readonly fog: FogView,
    private readonly chance: Chance,
  ) {}

  /** Nothing is heard from where the player cannot see. */
  add(cue: Cue | undefined, x: number, y: number, delaySeconds = 0): void {
    if (cue === undefined) return;
    const squared = this.ear.squaredDistanceTo(x, y);
    const { cutoffDistance } = cue.row;
    if (!(squared < cutoffDistance * cutoffDistance)) return;
    const score = (squared + EVEN_DISTANCE * EVEN_DISTANCE) * (LEAST_LUCK + this.chance.next());
    if (score >= cue.score || !this.fog.isVisibleAt(x, y)) return;
    if (cue.score === Infinity) this.offered[this.count++] = cue;
    cue.score = score;
    cue.x = x;
    cue.y = y;
    cue.delaySeconds = delaySeconds;
  }

  /** Without a mixer, they are dropped. */
  flush(mixer?: Mixer): void {
    if (this.count === 0) return;
    const cues = this.offered.slice(0, this.count).sort((one, other) => one.score - other.score);
    this.count = 0;
    for (const cue of cues) {
      cue.score = Infinity;
      // A tick's events would otherwise all start on one sample.
      const delaySeconds = cue.delaySeconds + this.chance.next() / TICKS_PER_SECOND;
      mixer?.play(cue, { place: { x: cue.x, y: cue.y }, delaySeconds });
    }
  }
}
