import { mat4 } from "gl-matrix";
import type { Game } from "../../game/game.ts";
import { handleAt, ownerAt } from "../../ui/poses.ts";
import { type Dress, LOOSE_IS_MEMORY, LOOSE_IS_UNIT } from "../instances/loose-records.ts";
import type { Mount } from "../instances/mount.ts";
import type { Playing } from "../instances/playing.ts";
import type { LoadedModel } from "../models/model-library.ts";
import type { Emission } from "./emission.ts";

/** Lets the units, worn art and loose models emit, as each is listed for drawing. */
export class EmittingModels {
  /** From the previous tick to the current one. */
  alpha = 0.5;
  private readonly scale = new Float32Array(3);

  constructor(
    private readonly game: Game,
    private readonly models: readonly LoadedModel[],
    private readonly emission: Emission,
  ) {}

  /** `owner` is the loose model that it is or belongs to. With none, it belongs to the unit that it is on. */
  add(mount: Mount, playing: Playing, dress: Dress, pixelsPerUnit: number, owner?: object): void {
    const { emitters } = this.models[dress.model].file.parts;
    if (!emitters || !playing.clip || dress.flags & LOOSE_IS_MEMORY) return;
    const { emission } = this;
    const score = emitters.during(playing.clip.sequence);
    const scale = dress.scale * (dress.flags & LOOSE_IS_UNIT ? (mount.look?.definition.modelScale ?? 1) : 1);
    if (!emission.admits(score, scale * pixelsPerUnit)) return;
    const { stride } = emission;
    const { current } = this.game;
    mat4.scale(stride.after, mount.toWorld(stride.after, this.alpha), this.scale.fill(scale));
    stride.player = dress.player < 0 ? ownerAt(current, mount.slot) : dress.player;
    stride.tint = dress.tint;
    emission.follow(owner ?? handleAt(current, mount.slot), emitters, score, playing);
  }
}
