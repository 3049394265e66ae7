import { mat4 } from "gl-matrix";
import { ANIMATION_DEATH, LOOK_OWNER_MASK, TICKS_PER_SECOND } from "../../core/published.ts";
import { CLOCK_SPREAD_SECONDS, createPlaying, loop, randomFor, show } from "../instances/playing.ts";
import {
  PIECE_FLOATS,
  PIECE_MODEL,
  PIECE_PLAYS,
  PIECE_SPAN,
  PIECE_STANDS,
  PIECE_X,
  PIECE_Y,
  PIECE_Z,
  type Scenery,
} from "../instances/scenery.ts";
import { CLIP_SECONDS, type LoadedModel, type ModelLibrary } from "../models/model-library.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { Emission } from "./emission.ts";

// More of a piece's floats.
const PIECE_FACING = 4;
const PIECE_SCALE = 8;
const PIECE_STATE = 16;
const PIECE_FELL = 17;
/** Particles may drift this far from a model that has no size of its own. */
const PARTICLE_REACH = 300;

/** Lets the doodads and destructables in view emit. It looks only at those whose models can. */
export class EmittingScenery {
  private indices: number[] = [];
  private version = -1;
  private readonly playing = createPlaying();

  constructor(
    private readonly scenery: Scenery,
    private readonly library: ModelLibrary,
    private readonly view: ViewVolume,
    private readonly emission: Emission,
  ) {}

  add(frame: Frame): void {
    const { view, emission, playing } = this;
    const { pieces } = this.scenery;
    if (this.version !== this.scenery.version) this.findEmitting();
    for (const index of this.indices) {
      const at = index * PIECE_FLOATS;
      const x = pieces[at + PIECE_X];
      const y = pieces[at + PIECE_Y];
      const z = pieces[at + PIECE_Z];
      if (!view.touchesSphere(x, y, z, pieces[at + PIECE_SPAN] + PARTICLE_REACH)) continue;
      const model = this.library.models[pieces[at + PIECE_MODEL]];
      const { emitters } = model.file.parts;
      this.play(index, model, frame);
      if (!emitters || !playing.clip || playing.isStill) continue;
      const score = emitters.during(playing.clip.sequence);
      const pixels =
        (pieces[at + PIECE_SCALE + 2] * frame.camera.focalPixels) / Math.max(view.depthOf(x, y, z), 1);
      if (!emission.admits(score, pixels)) continue;
      this.place(emission.stride.after, at);
      emission.stride.player = LOOK_OWNER_MASK;
      emission.stride.tint = undefined;
      emission.follow(-1 - index, emitters, score, playing);
    }
  }

  /** A wood whose trees emit only as they fall costs nothing while it stands. */
  private findEmitting(): void {
    const { pieces, version } = this.scenery;
    this.version = version;
    this.indices = [];
    for (let at = 0; at < pieces.length; at += PIECE_FLOATS) {
      const { file, stand } = this.library.models[pieces[at + PIECE_MODEL]];
      const { emitters } = file.parts;
      if (emitters && (pieces[at + PIECE_STATE] !== PIECE_STANDS || emitters.during(stand.sequence).size > 0))
        this.indices.push(at / PIECE_FLOATS);
    }
  }

  /** As the placing shader does. */
  private play(index: number, { file, stand }: LoadedModel, { seconds, world }: Frame): void {
    const { playing } = this;
    const { pieces } = this.scenery;
    const at = index * PIECE_FLOATS;
    const phase = randomFor(index);
    playing.clock = world.clock.drawn + phase * CLOCK_SPREAD_SECONDS + CLOCK_SPREAD_SECONDS;
    if (pieces[at + PIECE_STATE] === PIECE_STANDS || pieces[at + PIECE_STATE] === PIECE_PLAYS) {
      loop(playing, stand, seconds + phase * stand[CLIP_SECONDS]);
      return;
    }
    const death = this.library.clipOf(file, ANIMATION_DEATH);
    const age = Math.max(world.clock.drawn - pieces[at + PIECE_FELL] / TICKS_PER_SECOND, 0);
    show(playing, death, death ? age / death[CLIP_SECONDS] : 1);
  }

  private place(out: mat4, at: number): void {
    const { pieces } = this.scenery;
    mat4.identity(out);
    out[0] = pieces[at + PIECE_FACING] * pieces[at + PIECE_SCALE];
    out[1] = pieces[at + PIECE_FACING + 1] * pieces[at + PIECE_SCALE];
    out[4] = -pieces[at + PIECE_FACING + 1] * pieces[at + PIECE_SCALE + 1];
    out[5] = pieces[at + PIECE_FACING] * pieces[at + PIECE_SCALE + 1];
    out[10] = pieces[at + PIECE_SCALE + 2];
    out[12] = pieces[at + PIECE_X];
    out[13] = pieces[at + PIECE_Y];
    out[14] = pieces[at + PIECE_Z];
  }
}
