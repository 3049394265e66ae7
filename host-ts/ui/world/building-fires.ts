import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { Race } from "../../io/objects/definitions.ts";
import { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";
import { standingBuildings } from "./standing-buildings.ts";

const FIRE_COLORS: Partial<Record<Race, string>> = { undead: "venom", nightelf: "ice" };
/** The shares of life below which a building burns, and burns worse. */
const STAGES = [0.75, 0.5, 0.25];
/** Each stage lights one more of these places on its model. */
const PLACES = ["sprite first", "sprite second", "sprite fourth"];
/** The fires' scale for each unit of the building's radius, at the first stage and with each further one. */
const FIRST_SCALE = 0.0055;
const SCALE_PER_STAGE = 0.0015;
/** A tower's roof would hide a fire of its own size. */
const LEAST_RADIUS = 110;

/** Damaged buildings burn. Only those that were hit are looked at, until they are mended or gone. */
export class BuildingFires {
  private readonly hurt: Set<Handle>;
  private readonly fires: Kept<Handle, LooseModel[]>;

  constructor(
    private readonly game: Game,
    private readonly models: LooseModels,
  ) {
    this.hurt = standingBuildings(game);
    this.fires = new Kept((fires) => this.putOut(fires, 0));
    game.hooks.damaged.listen((target) => {
      if (game.units.definitionOf(target).isBuilding) this.hurt.add(target);
    });
  }

  update(): void {
    for (const unit of this.hurt) {
      const stage = this.stageOf(unit);
      if (stage === 0) this.hurt.delete(unit);
      else this.burn(unit, stage);
    }
    this.fires.endRound();
  }

  private burn(unit: Handle, stage: number): void {
    const { units } = this.game;
    const fires = this.fires.keep(unit, () => []);
    if (fires.length === stage) return;
    this.putOut(fires, stage);
    const { race } = units.definitionOf(unit);
    const art = `Warflow\\Effects\\bonfire-${(race && FIRE_COLORS[race]) ?? "fire"}.mdx`;
    // With a facing of its own a fire stays upright, however its place is turned.
    while (fires.length < stage)
      fires.push(this.models.add({ art, unit, attachment: PLACES[fires.length], facing: 0 }));
    const scale =
      Math.max(units.radiusOf(unit), LEAST_RADIUS) * (FIRST_SCALE + SCALE_PER_STAGE * (stage - 1));
    for (const fire of fires) fire.scale = scale;
  }

  private putOut(fires: LooseModel[], left: number): void {
    for (const fire of fires.splice(left)) this.models.end(fire);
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
