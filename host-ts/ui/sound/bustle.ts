// What units do without any event: walking, mending and the work inside a mine. It is read from a sample of the poses.
import {
  ANIMATION_WALK,
  ANIMATION_WORK,
  LOOK_ANIMATION_SHIFT,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
} from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import { allCovers, MINE_CODE } from "../../game/economy/gold-mines.ts";
import { acolytesAt } from "../../game/economy/haunted-mine.ts";
import { workedTrees } from "../../game/economy/wisps.ts";
import { handleAt, isShownAt, typeAt } from "../poses.ts";
import type { SoundContext, SoundSource } from "./context.ts";
import type { Cue } from "./cues.ts";
import { Roar } from "./roar.ts";
import { ROLES } from "./roles.ts";
import { abilityLoop } from "./work.ts";

/** However large the match, no more slots are looked at. */
const MOST_SAMPLES = 600;
/** In walkers. */
const MARCH = { label: "MarchLoop", least: 14, most: 1500 };
const MENDING_CODES = ["Arep", "Ahrp", "Aren", "Arst"];

export function hearBustle(context: SoundContext): SoundSource {
  const { game, unitCues, loops } = context;
  const march = new Roar(context, ROLES.march, [MARCH]);

  function workLoopOf(unit: Handle): Cue | undefined {
    for (const code of [MINE_CODE, ...MENDING_CODES]) {
      const cue = abilityLoop(context, unit, code);
      if (cue) return cue;
    }
    return undefined;
  }

  /** They have the same animation as one that mends, and sounds of their own. */
  function gatherers(): Set<Handle> {
    const wisps = workedTrees(game).map(([, wisp]) => wisp);
    return new Set([...wisps, ...[...allCovers(game)].flatMap((mine) => acolytesAt(game, mine))]);
  }

  return {
    survey(elapsedSeconds) {
      const tick = game.current;
      // An odd stride does not fall into step with two armies that were made by turns.
      const stride = Math.ceil(tick.slotCount / MOST_SAMPLES) | 1;
      const gathering = gatherers();
      for (let slot = 0; slot < tick.slotCount; slot += stride) {
        const pose = slot * POSE_WORDS;
        const animation = tick.poseWords[pose + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT;
        if ((animation !== ANIMATION_WALK && animation !== ANIMATION_WORK) || !isShownAt(tick, slot))
          continue;
        const x = tick.poseFloats[pose + POSE_X];
        const y = tick.poseFloats[pose + POSE_Y];
        if (animation === ANIMATION_WALK) {
          const definition = game.unitTypes[typeAt(tick, slot)];
          loops.keepAt(unitCues.ofType(definition).movement, x, y);
          if (definition.moveType === "foot" || definition.moveType === "horse") march.count(x, y);
        } else if (!gathering.has(handleAt(tick, slot))) loops.keepAt(workLoopOf(handleAt(tick, slot)), x, y);
      }
      march.survey(elapsedSeconds, stride);
    },
  };
}
