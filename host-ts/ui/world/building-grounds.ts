import { SLOT_MASK } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import { isLiving } from "../poses.ts";
import type { Kept } from "./kept.ts";
import type { Splat, Splats } from "./splats.ts";
import { standingBuildings } from "./standing-buildings.ts";

const GROUND_FIELD = "uubs";
const TICKS_BETWEEN_LOOKS = 4;

interface Plot {
  readonly art: string;
  readonly x: number;
  readonly y: number;
}

/** The trodden or paved ground under each building that the player sees or remembers. */
export class BuildingGrounds {
  /** A plot outlasts its building for as long as the player remembers that. */
  private readonly plots = new Map<Handle, Plot>();
  private readonly standing: Set<Handle>;
  private readonly kept: Kept<Plot, Splat>;
  private lookedAt = -Infinity;

  constructor(
    private readonly game: Game,
    private readonly splats: Splats,
  ) {
    this.kept = splats.kept();
    this.standing = standingBuildings(game);
    game.hooks.statsChanged.listen((unit, _, after) => {
      if (after?.definition.isBuilding) this.standing.add(unit);
    });
  }

  update(): void {
    const { game, plots } = this;
    if (Math.abs(game.current.tick - this.lookedAt) < TICKS_BETWEEN_LOOKS) return;
    const isFirst = this.lookedAt === -Infinity;
    this.lookedAt = game.current.tick;
    for (const unit of this.standing) {
      if (!game.units.isAlive(unit)) this.standing.delete(unit);
      else if (isLiving(game.current, unit)) this.look(unit);
    }
    for (const [unit, plot] of plots) {
      if (!isLiving(game.current, unit) && !game.fog.lastSeen.has(unit)) plots.delete(unit);
      else this.kept.keep(plot, () => this.splats.add({ kind: "ubersplat", ...plot, isAbrupt: isFirst }));
    }
    this.kept.endRound();
  }

  /** A tree that has pulled up its roots leaves its ground, as does a mine under another. */
  private look(unit: Handle): void {
    const { units, core } = this.game;
    const art = units.canMove(unit) || units.isHidden(unit) ? "" : this.groundOf(units.definitionOf(unit));
    const [x, y] = [core.views.units.x[unit & SLOT_MASK], core.views.units.y[unit & SLOT_MASK]];
    const plot = this.plots.get(unit);
    if (!art) this.plots.delete(unit);
    else if (plot?.art !== art || plot.x !== x || plot.y !== y) this.plots.set(unit, { art, x, y });
  }

  private groundOf({ id }: UnitDefinition): string {
    return this.game.objects.catalogs.unit.get(id)?.text(GROUND_FIELD) ?? "";
  }
}
