import type { Handle, Widget } from "../../game/commands.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Anchor } from "./anchors.ts";
import { Kept, keepWhere } from "./kept.ts";
import { Playback, type SequenceWish } from "./playback.ts";
import type { WorldClock } from "./world-clock.ts";

/** Only the renderer knows how long a model's sequences are, so what is going out stays listed this long. */
const LONGEST_PARTING_SECONDS = 6;
/** Further one-off effects are dropped; among so many, nobody misses one. */
export const MOST_BRIEF_MODELS = 4096;

/** Any field but `art` may be changed while the model is shown. */
export interface LoosePlan extends Anchor {
  /** A model's path, or a unit type for its model at its own scale and tier. */
  readonly art: string | UnitDefinition;
  /** Radians anticlockwise from east. Left out, it is the unit's, or else south. */
  facing?: number;
  /** Radians. A pitch lowers its nose, and a roll then lowers its right side. */
  pitch?: number;
  roll?: number;
  scale?: number;
  /** A model that is wide enough to be meant for an area is stretched to fill one of this radius. */
  areaRadius?: number;
  /** Whose team colour it has. Left out, it is the unit's owner's, or else neutral. */
  player?: number;
  /** Its alpha makes the model translucent. */
  tint?: Color;
  /** Holds it this far through its Birth, from 0 to 1, or through `sequence`. */
  progress?: number;
  /** The index of the one sequence to show, at `progress`. */
  sequence?: number;
  /** It is simply there and then gone, with no Birth or Death. */
  readonly isAbrupt?: boolean;
  /** A script's: a sequence that does not loop plays once, and with no Death it plays that to its end. */
  readonly isEffect?: boolean;
  /** It is for the player's eyes: it moves while the match is paused, shows through fog and casts no shadow. */
  readonly isInterface?: boolean;
  /** It stands still, and shows dimly in fog. */
  readonly isMemory?: boolean;
  /** The item or the remembered building that it shows, which the mouse can pick by it. */
  readonly widget?: Widget;
  /** It is drawn in the place of this unit's own model. */
  readonly replaces?: Handle;
}

export interface LooseModel extends LoosePlan {
  /** It plays its Birth, or else its Stand, and then its Death. */
  readonly playsOnce: boolean;
  /** In seconds on its own clock. NaN until the first frame after it was added. */
  start: number;
  /** When its Death began. Infinity while it lasts. */
  end: number;
  /** In seconds from its start. Absent until a script has a say. */
  playback?: Playback;
}

function playbackOf(model: LooseModel): Playback {
  model.playback ??= new Playback();
  return model.playback;
}

/** Models that belong to no unit or doodad: items, flags, marks and the art of spells. */
export class LooseModels {
  readonly all: LooseModel[] = [];
  private briefCount = 0;
  private removedCount = 0;

  constructor(private readonly clock: WorldClock) {}

  /** It plays its Birth and then its Stand, until `end` or `remove`. */
  add(plan: LoosePlan): LooseModel {
    return this.push(plan, false);
  }

  playOnce(plan: LoosePlan): void {
    if (this.briefCount >= MOST_BRIEF_MODELS) return;
    this.briefCount++;
    this.push(plan, true);
  }

  /** It plays its Death and goes. */
  end(model: LooseModel): void {
    if (model.isAbrupt) this.remove(model);
    else model.end = Math.min(model.end, this.nowFor(model));
  }

  remove(model: LooseModel): void {
    model.end = -Infinity;
    // A hidden page plays on, and never calls `update`.
    if (++this.removedCount > MOST_BRIEF_MODELS) this.dropRemoved();
  }

  /** In the place of its Birth and Stand. With no wish, it goes back to those. */
  play(model: LooseModel, wish?: SequenceWish): void {
    playbackOf(model).play(wish, this.ageOf(model));
  }

  /** After those that it has been given. */
  queue(model: LooseModel, wish: SequenceWish): void {
    playbackOf(model).queue(wish, this.ageOf(model));
  }

  setTimeScale(model: LooseModel, scale: number): void {
    playbackOf(model).setTimeScale(scale, this.ageOf(model));
  }

  seek(model: LooseModel, seconds: number): void {
    playbackOf(model).seek(seconds, this.ageOf(model));
  }

  /** For models that mirror some state: name each one every frame, and those left out end. */
  kept<Key>(): Kept<Key, LooseModel> {
    return new Kept((model) => this.end(model));
  }

  nowFor(model: LoosePlan): number {
    return model.isInterface ? this.clock.real : this.clock.drawn;
  }

  update(): void {
    this.briefCount = 0;
    this.removedCount = 0;
    keepWhere(this.all, this.stillShows);
  }

  private dropRemoved(): void {
    this.removedCount = 0;
    keepWhere(this.all, ({ end }) => end > -Infinity);
  }

  private ageOf(model: LooseModel): number {
    const now = model.isInterface ? this.clock.real : this.clock.lastTick;
    return Number.isNaN(model.start) ? 0 : Math.max(now - model.start, 0);
  }

  private readonly stillShows = (model: LooseModel): boolean => {
    const now = this.nowFor(model);
    if (Number.isNaN(model.start)) model.start = now;
    const stays = now - (model.playsOnce ? model.start : model.end) < LONGEST_PARTING_SECONDS;
    if (stays && model.playsOnce) this.briefCount++;
    return stays;
  };

  private push(plan: LoosePlan, playsOnce: boolean): LooseModel {
    // Every field is spelt out, so that all models share one shape and the frame's loop over them stays quick.
    const model: LooseModel = {
      art: plan.art,
      x: plan.x,
      y: plan.y,
      unit: plan.unit,
      attachment: plan.attachment,
      height: plan.height,
      facing: plan.facing,
      pitch: plan.pitch,
      roll: plan.roll,
      scale: plan.scale,
      areaRadius: plan.areaRadius,
      player: plan.player,
      tint: plan.tint,
      progress: plan.progress,
      sequence: plan.sequence,
      isAbrupt: plan.isAbrupt,
      isEffect: plan.isEffect,
      isInterface: plan.isInterface,
      isMemory: plan.isMemory,
      widget: plan.widget,
      replaces: plan.replaces,
      playsOnce,
      // A slow frame must not skip a mark that answers a click.
      start: playsOnce && !plan.isInterface ? this.clock.lastTick : Number.NaN,
      end: Infinity,
      playback: undefined,
    };
    this.all.push(model);
    return model;
  }
}
