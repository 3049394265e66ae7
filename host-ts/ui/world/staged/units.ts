import {
  ANIMATION_WALK,
  LOOK_ANIMATION_SHIFT,
  POSE_LOOK,
  POSE_WORDS,
  SLOT_MASK,
} from "../../../core/published.ts";
import type { Game } from "../../../game/game.ts";
import { fixedColor } from "../../player-colors.ts";
import type { Stage } from "../../stage/stage.ts";
import { heightOfClimb, stagedLooks, type UnitLook } from "../../stage/unit-looks.ts";
import type { WorldView } from "../world-view.ts";
import { Mirror } from "./mirror.ts";
import { Prompter } from "./prompter.ts";

/** Undefined while it walks, when it faces its way. */
function facingOf({ units, current }: Game, { unit, gaze }: UnitLook): number | undefined {
  const animation = current.poseWords[(unit & SLOT_MASK) * POSE_WORDS + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT;
  if (!gaze || !units.exists(gaze.unit) || !units.isAlive(unit) || animation === ANIMATION_WALK)
    return undefined;
  const [from, to] = [units.positionOf(unit), units.positionOf(gaze.unit)];
  const [east, north] = [to.x + gaze.offsetX - from.x, to.y + gaze.offsetY - from.y];
  return east === 0 && north === 0 ? undefined : Math.atan2(north, east);
}

/** Directs units to look as a script has said. */
export function followUnitLooks(stage: Stage, game: Game, { units, clock }: WorldView): () => void {
  /** Those that change by themselves, since they climb or watch another. */
  const restless = new Set<UnitLook>();

  function forget(_: Prompter, look: UnitLook): void {
    restless.delete(look);
    units.forget(look.unit);
  }

  function move(look: UnitLook): void {
    const { unit, climb, gaze } = look;
    const height = climb && heightOfClimb(climb, clock.drawn);
    const facing = facingOf(game, look);
    const direction = units.of(unit);
    if (height !== direction?.height || facing !== direction?.facing) units.change(unit, { height, facing });
    if (!gaze && height === climb?.to) restless.delete(look);
  }

  const mirror = new Mirror<UnitLook, Prompter>({
    make: () => new Prompter(),
    refresh(look, prompter) {
      const { unit, color, scale, tint, tags, hidesTeamGlow, acting } = look;
      const player = color === undefined ? undefined : fixedColor(color);
      units.change(unit, { player, scale, tint, hidesTeamGlow, tags: tags?.join(" ") });
      prompter.prompt(acting, units, unit);
      restless.add(look);
    },
    end: forget,
    drop: forget,
  });

  return () => {
    mirror.follow(stagedLooks(stage).roll);
    restless.forEach(move);
  };
}
