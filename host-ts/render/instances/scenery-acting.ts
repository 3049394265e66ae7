// Turns the animations that a script asks of scenery into clips that the GPU can play by itself.
import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { Widget } from "../../game/commands.ts";
import { ownSecondsOf, sceneryActs } from "../../ui/stage/scenery-acts.ts";
import type { Cue } from "../../ui/world/playback.ts";
import {
  CLIP_SECONDS,
  type LoadedClip,
  type LoadedModel,
  type ModelFile,
  type ModelLibrary,
} from "../models/model-library.ts";
import { Repertoire } from "../models/repertoire.ts";
import type { Scene } from "../renderer-types.ts";
import { playCues } from "./cues.ts";
import { createPlaying, loop } from "./playing.ts";

/** Stands in for a speed of 0, by which no clip's length can be divided. */
const SLOWEST = 1e-4;

export interface Turn {
  /** As a `LoadedClip`, with its seconds at the script's speed. */
  readonly clip: readonly number[];
  readonly loops: boolean;
  /** When it began. */
  readonly tick: number;
}

interface Told {
  readonly clip?: LoadedClip;
  readonly cues: readonly Cue[];
  readonly speed: number;
  readonly isHidden?: boolean;
}

export class SceneryActing {
  /** What each was last set to play. */
  private readonly told = new Map<Widget, Told>();
  private readonly repertoires = new Map<ModelFile, Repertoire>();
  private readonly playing = createPlaying();

  constructor(
    private readonly scene: Scene,
    private readonly library: ModelLibrary,
  ) {}

  /** Its piece has been written anew, so any act must be told again. */
  forget(widget: Widget): void {
    this.told.delete(widget);
  }

  /** Calls `tell` only for what has changed; with no turn, for one that is left to itself again. */
  update(
    seconds: number,
    modelOf: (widget: Widget) => LoadedModel | undefined,
    tell: (widget: Widget, turn: Turn | undefined, isHidden?: boolean) => void,
  ): void {
    const { playing, scene } = this;
    if (!scene.stage) return;
    const acts = sceneryActs(scene.stage);
    for (const widget of this.told.keys())
      if (!acts.has(widget) && this.told.delete(widget)) tell(widget, undefined);
    for (const [widget, act] of acts) {
      const model = modelOf(widget);
      if (!model) continue;
      const { cues, speed, isHidden } = act;
      const now = ownSecondsOf(act, seconds);
      if (!playCues(playing, cues, this.repertoireOf(model.file), now)) {
        if (speed !== 1 && scene.game.destructables.isAlive(widget)) loop(playing, model.stand, now);
        else playing.clip = undefined;
      }
      const last = this.told.get(widget);
      const isSame = last && last.clip === playing.clip && last.cues === cues && last.speed === speed;
      if (isSame && last.isHidden === isHidden) continue;
      this.told.set(widget, { clip: playing.clip, cues, speed, isHidden });
      tell(widget, playing.clip && this.turnOf(playing.clip, model.file, speed, seconds), isHidden);
    }
  }

  private turnOf(clip: LoadedClip, { parts }: ModelFile, speed: number, seconds: number): Turn {
    const length = clip[CLIP_SECONDS] / Math.max(speed, SLOWEST);
    return {
      clip: clip.map((figure, index) => (index === CLIP_SECONDS ? length : figure)),
      loops: speed > 0 && !parts.sequences[clip.sequence]?.NonLooping,
      tick: (seconds - this.playing.progress * length) * TICKS_PER_SECOND,
    };
  }

  private repertoireOf(file: ModelFile): Repertoire {
    const repertoire =
      this.repertoires.get(file) ??
      new Repertoire(file.parts.sequences, [], (index) => this.library.bake(file, index));
    this.repertoires.set(file, repertoire);
    return repertoire;
  }
}
