import { SLOT_MASK } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { isSeenAt } from "../poses.ts";
import type { AbilityCues } from "./ability-cues.ts";
import type { Chance } from "./chance.ts";
import type { Cue, Cues } from "./cues.ts";
import type { Ear } from "./ear.ts";
import type { Loops } from "./loops.ts";
import type { Mixer } from "./mixer.ts";
import type { Offers } from "./offers.ts";
import type { UnitCues } from "./unit-cues.ts";

/** What every source of sound is made with. */
export interface SoundContext {
  readonly game: Game;
  readonly player: number;
  readonly cues: Cues;
  readonly unitCues: UnitCues;
  readonly abilityCues: AbilityCues;
  readonly ear: Ear;
  readonly mixer: Mixer;
  readonly offers: Offers;
  readonly loops: Loops;
  readonly chance: Chance;
  /** Plays at once and from no place, unless the page is hidden: the news would be stale by the time it is heard. */
  announce(cue: Cue | undefined): void;
}

export interface SoundSource {
  /** At every update. */
  update?(elapsedSeconds: number): void;
  /** Several times a second, to name the loops that are to go on. The time does not count pauses. */
  survey?(elapsedSeconds: number): void;
}

/** An invisible unit makes no sound, even on ground that is in sight. */
export function isUnitSeen(game: Game, unit: Handle): boolean {
  return game.units.exists(unit) && isSeenAt(game.current, unit & SLOT_MASK);
}

export function offerAtUnit(context: SoundContext, cue: Cue | undefined, unit: Handle, delay = 0): void {
  const { game, offers } = context;
  if (cue === undefined || !isUnitSeen(game, unit)) return;
  const { x, y } = game.core.views.units;
  offers.add(cue, x[unit & SLOT_MASK], y[unit & SLOT_MASK], delay);
}

export function keepAtUnit({ game, loops }: SoundContext, cue: Cue | undefined, unit: Handle): void {
  if (cue === undefined || !isUnitSeen(game, unit)) return;
  const { x, y } = game.core.views.units;
  loops.keepAt(cue, x[unit & SLOT_MASK], y[unit & SLOT_MASK]);
}
