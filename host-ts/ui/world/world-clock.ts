import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { GameView } from "../../game/game-view.ts";

/** The two times that things in the world are shown by, in seconds. */
export class WorldClock {
  /** Runs on while the match is paused. */
  real = 0;
  /** The moment of the match that is drawn, between its last two ticks. */
  drawn = 0;

  /** Where no match ticks, as in the model viewer, the real time stands in for its clock. */
  followsRealTime = false;

  constructor(private readonly game: GameView) {}

  /** When something that the rules do now begins. */
  get lastTick(): number {
    return this.followsRealTime ? this.real : this.game.current.tick / TICKS_PER_SECOND;
  }

  advance(realSeconds: number, alpha: number): void {
    const { previous, current } = this.game;
    this.real = realSeconds;
    this.drawn = (previous.tick + alpha * (current.tick - previous.tick)) / TICKS_PER_SECOND;
    if (this.followsRealTime) this.drawn = realSeconds;
  }
}
