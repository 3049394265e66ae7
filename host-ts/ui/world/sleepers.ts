import type { Handle } from "../../game/commands.ts";
import { allCreeps, isAsleep } from "../../game/creeps/camps.ts";
import type { Game } from "../../game/game.ts";
import type { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";

const SNORES = "Warflow\\Effects\\asleep-ice.mdx";
/** So that they can be read from as far off as a match is played. */
const SNORE_SCALE = 1.6;
const TICKS_BETWEEN_LOOKS = 8;

/** Snores over sleeping creeps, without which nothing would say why an attack-move walks past them. */
export class Sleepers {
  private readonly snores: Kept<Handle, LooseModel>;
  private lookedTick = -Infinity;

  constructor(
    private readonly game: Game,
    private readonly models: LooseModels,
  ) {
    this.snores = models.kept();
  }

  update(): void {
    const { game, models } = this;
    if (Math.abs(game.tick - this.lookedTick) < TICKS_BETWEEN_LOOKS) return;
    this.lookedTick = game.tick;
    for (const unit of allCreeps(game)) {
      if (!isAsleep(game, unit)) continue;
      const { x, y } = game.units.positionOf(unit);
      if (!game.fog.isVisibleAt(x, y)) continue;
      this.snores.keep(unit, () =>
        models.add({ art: SNORES, unit, attachment: "overhead", scale: SNORE_SCALE }),
      );
    }
    this.snores.endRound();
  }
}
