import { POSE_ANIMATION_START, POSE_WORDS, SLOT_MASK, TICKS_PER_SECOND } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Color } from "../../io/objects/definitions.ts";
import { Playback, type SequenceWish } from "./playback.ts";
import type { WorldClock } from "./world-clock.ts";

/** Each takes the place of the type's, or the owner's. Undefined gives that back. */
export interface Appearance {
  /** Its alpha makes the unit translucent. */
  tint?: Color;
  scale?: number;
  /** Whose team colour it has. */
  player?: number;
  /** Above its footing. */
  height?: number;
  /** Radians. */
  facing?: number;
  /** Words that choose among its sequences, besides its type's. */
  tags?: string;
  hidesTeamGlow?: boolean;
}

export interface Direction extends Appearance {
  readonly playback: Playback;
}

/** What scripts have said about how single units look and play. It lasts until the unit is removed. */
export class UnitDirections {
  onChange?: (unit: Handle) => void;
  private readonly byUnit = new Map<Handle, Direction>();

  constructor(
    private readonly game: Game,
    private readonly clock: WorldClock,
  ) {
    game.hooks.removed.listen((unit) => {
      this.byUnit.delete(unit);
    });
  }

  get isEmpty(): boolean {
    return this.byUnit.size === 0;
  }

  of(unit: Handle): Readonly<Direction> | undefined {
    return this.isEmpty ? undefined : this.byUnit.get(unit);
  }

  /** Until the unit next does something else. With no wish, it shows what it is doing again. */
  play(unit: Handle, wish?: SequenceWish): void {
    this.edit(unit)?.playback.play(wish, this.clock.lastTick);
  }

  /** After those that it has been given. */
  queue(unit: Handle, wish: SequenceWish, seconds = this.clock.lastTick): void {
    this.edit(unit)?.playback.queue(wish, seconds);
  }

  setTimeScale(unit: Handle, scale: number): void {
    const start = this.game.current.poseWords[(unit & SLOT_MASK) * POSE_WORDS + POSE_ANIMATION_START];
    this.edit(unit)?.playback.setTimeScale(scale, this.clock.lastTick, start / TICKS_PER_SECOND);
  }

  /** What is left out stays as it is. */
  change(unit: Handle, appearance: Appearance): void {
    const direction = this.edit(unit);
    if (direction) Object.assign(direction, appearance);
  }

  forget(unit: Handle): void {
    if (this.byUnit.delete(unit)) this.onChange?.(unit);
  }

  private edit(unit: Handle): Direction | undefined {
    if (!this.game.units.exists(unit)) return undefined;
    const direction = this.byUnit.get(unit) ?? { playback: new Playback() };
    this.byUnit.set(unit, direction);
    this.onChange?.(unit);
    return direction;
  }
}
