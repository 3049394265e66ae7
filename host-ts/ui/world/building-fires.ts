import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";

const FIRE = "Warflow\\Effects\\flames-fire.mdx";
/** The shares of life below which a building burns, and burns worse. */
const STAGES = [0.75, 0.5, 0.25];
/** The fire's scale for each unit of the building's radius, at the first stage and with each further one. */
const FIRST_SCALE = 0.009;
const SCALE_PER_STAGE = 0.004;
/** A tower's roof would hide a fire of its own size. */
const LEAST_RADIUS = 110;

/** Damaged buildings burn. Only those that were hit are looked at, until they are mended or gone. */
export class BuildingFires {
  private readonly hurt = new Set<Handle>();
  private readonly fires: Kept<Handle, LooseModel>;

  constructor(
    private readonly game: Game,
    private readonly models: LooseModels,
  ) {
    this.fires = models.kept();
    game.hooks.damaged.listen((target) => {
      if (game.units.definitionOf(target).isBuilding) this.hurt.add(target);
    });
  }

  update(): void {
    const { units } = this.game;
    for (const unit of this.hurt) {
      const stage = this.stageOf(unit);
      if (stage === 0) {
        this.hurt.delete(unit);
        continue;
      }
      const fire = this.fires.keep(unit, () => this.models.add({ art: FIRE, unit, attachment: "head" }));
      fire.scale =
        Math.max(units.radiusOf(unit), LEAST_RADIUS) * (FIRST_SCALE + SCALE_PER_STAGE * (stage - 1));
    }
    this.fires.endRound();
  }

  /** A site's life is low because it is unfinished, so it does not burn. */
  private stageOf(unit: Handle): number {
    const { units } = this.game;
    if (!units.isAlive(unit) || units.statsOf(unit).isUnfinished) return 0;
    const life = units.lifeOf(unit);
    const share = life / (life + units.missingLifeOf(unit));
    return STAGES.filter((threshold) => share < threshold).length;
  }
}
