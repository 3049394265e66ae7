import type { Handle } from "../../game/commands.ts";
import { type BuildPlan, buildPlanOf } from "../../game/construction/build.ts";
import type { Placement } from "../../game/construction/placement.ts";
import type { Game } from "../../game/game.ts";
import { orderQueues } from "../../game/orders/order-queues.ts";
import { canRally, rallyPointOf, rallyWidgetOf } from "../../game/production/rally.ts";
import { markedPatrons } from "../../game/shops/patrons.ts";
import { snapToBuildGrid } from "../../game/units/footings.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Kept } from "./kept.ts";
import type { LooseModel, LooseModels } from "./loose-models.ts";

const PATRON_ARROW = "Abilities\\Spells\\Other\\Aneu\\AneuTarget.mdx";
/** South, whichever way the unit that it rides is turned, so that its cloth is seen. */
const FLAG_FACING = -Math.PI / 2;
/** A flag on a tree or a gate stands this high, so as to show. */
const DESTRUCTABLE_FLAG_HEIGHT = 170;
/** An army is not searched for producers. */
const MOST_RALLY_SEARCH = 256;
const PLAN_TINT: Color = [0.8, 0.95, 1, 0.5];
const PREVIEW_TINT: Color = [1, 1, 1, 0.75];
const REFUSED_TINT: Color = [1, 0.45, 0.4, 0.5];

/** A building under the cursor, and what `judgePlacement` said of the spot. */
export interface BuildingPreview {
  readonly definition: UnitDefinition;
  readonly placement: Placement;
}

/** What only one player is shown: rally flags, shops' patrons, planned buildings and the one being placed. */
export class PlayerMarks {
  private readonly marks: Kept<string, LooseModel>;
  /** Those who were told to build, until they have no such order left. */
  private readonly builders = new Set<Handle>();

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly models: LooseModels,
  ) {
    this.marks = models.kept();
    game.hooks.orderStarted.listen((unit) => {
      if (buildPlanOf(game, unit) && this.isControlled(unit)) this.builders.add(unit);
    });
  }

  update(selected: Uint32Array, preview: BuildingPreview | undefined, rallyFlag: string): void {
    for (let index = 0; index < Math.min(selected.length, MOST_RALLY_SEARCH); index++) {
      const unit = selected[index];
      if (this.isControlled(unit) && canRally(this.game, unit)) this.showRally(unit, rallyFlag);
    }
    for (const unit of markedPatrons(this.game, this.player)) {
      this.marks.keep(`patron ${unit}`, () =>
        this.models.add({ art: PATRON_ARROW, unit, attachment: "overhead", isInterface: true }),
      );
    }
    for (const builder of this.builders) {
      const plans = this.plansOf(builder);
      if (plans.length === 0) this.builders.delete(builder);
      for (const plan of plans) this.showPlan(plan);
    }
    if (preview) {
      const { x, y, refusal } = preview.placement;
      const ghost = this.ghost("preview", preview.definition);
      Object.assign(ghost, { x, y, tint: refusal ? REFUSED_TINT : PREVIEW_TINT });
    }
    this.marks.endRound();
  }

  private isControlled(unit: Handle): boolean {
    const { units, roster } = this.game;
    return units.isAlive(unit) && roster.controls(this.player, units.ownerOf(unit));
  }

  /** Producers that rally to one place share a flag. */
  private showRally(producer: Handle, art: string): void {
    const { game } = this;
    const point = rallyPointOf(game, producer) ?? game.units.positionOf(producer);
    const widget = rallyWidgetOf(game, producer) ?? 0;
    const flag = this.marks.keep(`rally ${widget || `${point.x} ${point.y}`}`, () =>
      this.models.add({
        art,
        player: game.units.ownerOf(producer),
        facing: FLAG_FACING,
        isInterface: true,
        ...(widget > 0 && { unit: widget, attachment: "rally" }),
      }),
    );
    flag.x = point.x;
    flag.y = point.y;
    flag.height = game.destructables.isAlive(widget) ? DESTRUCTABLE_FLAG_HEIGHT : 0;
  }

  private plansOf(builder: Handle): BuildPlan[] {
    const { game } = this;
    if (!this.isControlled(builder)) return [];
    const { builds } = game.units.definitionOf(builder);
    const queued = (orderQueues(game).get(builder) ?? []).flatMap((order) =>
      "name" in order && order.point && builds.includes(order.name)
        ? { typeId: order.name, ...order.point }
        : [],
    );
    const current = buildPlanOf(game, builder);
    return current ? [current, ...queued] : queued;
  }

  private showPlan(plan: BuildPlan): void {
    const definition = this.game.objects.unit(plan.typeId);
    if (!definition) return;
    const { x, y } = snapToBuildGrid(this.game, definition, plan);
    Object.assign(this.ghost(`plan ${x} ${y}`, definition), { x, y, tint: PLAN_TINT });
  }

  private ghost(key: string, art: UnitDefinition): LooseModel {
    return this.marks.keep(`${key} ${art.id}`, () =>
      this.models.add({ art, player: this.player, isAbrupt: true, isInterface: true }),
    );
  }
}
