import {
  ANIMATION_BIRTH,
  ANIMATION_BIRTH_PAUSED,
  FULL_PROGRESS,
  LOOK_ANIMATION_SHIFT,
  LOOK_TYPE_MASK,
} from "../../core/published.ts";
import type { Game } from "../../game/game.ts";
import type { LastSeen } from "../../game/vision/last-seen.ts";
import type { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";

/** Shows the buildings that are out of sight as they were last seen. */
export class RememberedBuildings {
  private readonly kept: Kept<LastSeen, LooseModel>;

  constructor(
    private readonly game: Game,
    private readonly models: LooseModels,
  ) {
    this.kept = models.kept();
  }

  update(): void {
    for (const memory of this.game.fog.lastSeen.values()) this.kept.keep(memory, this.add);
    this.kept.endRound();
  }

  private readonly add = ({ unit, x, y, facing, owner, look, animationStart }: LastSeen): LooseModel => {
    const animation = look >>> LOOK_ANIMATION_SHIFT;
    const isSite = animation === ANIMATION_BIRTH || animation === ANIMATION_BIRTH_PAUSED;
    return this.models.add({
      art: this.game.unitTypes[look & LOOK_TYPE_MASK],
      x,
      y,
      facing,
      player: owner,
      progress: isSite ? animationStart / FULL_PROGRESS : undefined,
      isAbrupt: true,
      isMemory: true,
      widget: unit,
    });
  };
}
