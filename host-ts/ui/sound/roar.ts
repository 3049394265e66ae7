import type { SoundContext } from "./context.ts";
import type { Cue } from "./cues.ts";
import type { Role } from "./roles.ts";

/** In the tables' measure: a little beyond the corners of the screen. */
const EARSHOT = 2200;
/** Its level takes about this long to follow a change. */
const SWELL_SECONDS = 0.8;
const QUIETEST_VOLUME = 0.02;
/** A bed is wide, so it leans only part of the way towards where its sources are. */
const PAN_SHARE = 0.6;

/** A loop that comes in at one count and is at full volume at another. Between them it rises as loudness is felt. */
export interface Layer {
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

/** The sound of more things than there are voices: loops that swell with a count of what is in earshot. */
export class Roar {
  private readonly layers: readonly (Layer & { readonly cue: Cue | undefined })[];
  /** The sums of weights and of weighted pans since the last survey. Typed, so that adding allocates nothing. */
  private readonly sums = new Float64Array(2);
  private level = 0;
  private pan = 0;

  constructor(
    private readonly context: SoundContext,
    role: Role,
    layers: readonly Layer[],
  ) {
    this.layers = layers.map((layer) => ({ ...layer, cue: context.cues.find(role, layer.label) }));
  }

  /** What is out of earshot or in the fog does not count. */
  count(x: number, y: number): void {
    const { ear, game } = this.context;
    const nearness = 1 - ear.squaredDistanceTo(x, y) / (EARSHOT * EARSHOT);
    if (!(nearness > 0) || !game.fog.isVisibleAt(x, y)) return;
    this.sums[0] += nearness * nearness;
    this.sums[1] += nearness * nearness * ear.panAt(x, y);
  }

  /** `worth` turns what has been counted into the layers' measure. */
  survey(elapsedSeconds: number, worth: number): void {
    const [weight, pans] = this.sums;
    const share = 1 - Math.exp(-elapsedSeconds / SWELL_SECONDS);
    if (elapsedSeconds > 0) this.level += (weight * worth - this.level) * share;
    if (weight > 0) this.pan += ((PAN_SHARE * pans) / weight - this.pan) * share;
    this.sums.fill(0);
    for (const { cue, least, most } of this.layers) {
      const volume = Math.min(Math.log(this.level / least) / Math.log(most / least), 1);
      if (volume > QUIETEST_VOLUME) this.context.loops.keep(cue, { volume, pan: this.pan });
    }
  }
}
