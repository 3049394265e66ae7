import type { Handle, Widget } from "../../game/commands.ts";
import { ENTANGLE_CODE, entanglingTrees } from "../../game/economy/entangled-mine.ts";
import { allCovers, HAUNTED_CODE } from "../../game/economy/gold-mines.ts";
import { ringSlots } from "../../game/economy/haunted-mine.ts";
import { WISP_CODE, workedTrees } from "../../game/economy/wisps.ts";
import type { Game } from "../../game/game.ts";
import { itemDefinitionOf, items } from "../../game/items/item-state.ts";
import { jobProgress, jobsOf } from "../../game/production/jobs.ts";
import { Kept } from "./kept.ts";
import type { LooseModel, LooseModels, LoosePlan } from "./loose-models.ts";
import { standingBuildings } from "./standing-buildings.ts";

/** Without it a drop is lost under its owner's corpse, or taken for a crate. */
const ITEM_GLINT = "Warflow\\Effects\\item-glint.mdx";
const WISP_ART_HEIGHT_SLOT = 2;
const CASTER_ART = "acat";
const TARGET_ART = "atat";
const EFFECT_ART = "aeat";

/** Mirrors the economy in loose models: items, the art of mines and wisps, and buildings that are being upgraded. */
export class EconomyArt {
  /** By widget; or by what a script has changed, which is replaced with each change. */
  private readonly items: Kept<Widget | object, LooseModel[]>;
  private readonly rings: Kept<Handle, LooseModel[]>;
  private readonly trees: Kept<Widget, LooseModel[]>;
  private readonly holders: Kept<Handle, LooseModel[]>;
  private readonly upgrades: Kept<object, LooseModel>;
  private readonly upgrading: Set<Handle>;

  constructor(
    private readonly game: Game,
    private readonly models: LooseModels,
  ) {
    const endAll = (group: LooseModel[]): void => {
      for (const model of group) models.end(model);
    };
    this.items = new Kept(endAll);
    this.rings = new Kept(endAll);
    this.trees = new Kept(endAll);
    this.holders = new Kept(endAll);
    this.upgrades = models.kept();
    this.upgrading = standingBuildings(game);
    game.hooks.job.listen((stage, kind, building) => {
      if (stage === "started" && kind === "upgrade") this.upgrading.add(building);
    });
  }

  update(): void {
    const { game } = this;
    this.showItems();
    this.showUpgrades();
    for (const mine of allCovers(game)) {
      if (game.units.abilityOf(mine, HAUNTED_CODE)) this.rings.keep(mine, () => this.addRing(mine));
    }
    for (const [tree, wisp] of workedTrees(game)) {
      this.trees.keep(tree, () => {
        const { x, y } = game.destructables.get(tree) ?? game.units.positionOf(wisp);
        const height = game.units.abilityOf(wisp, WISP_CODE)?.data[WISP_ART_HEIGHT_SLOT];
        return this.addArt(wisp, WISP_CODE, TARGET_ART, { x, y, height });
      });
    }
    for (const unit of entanglingTrees(game)) {
      this.holders.keep(unit, () => this.addArt(unit, ENTANGLE_CODE, CASTER_ART, { unit }));
    }
    for (const kept of [this.items, this.rings, this.trees, this.holders, this.upgrades]) kept.endRound();
  }

  private showItems(): void {
    for (const [widget, item] of items(this.game).all) {
      if (item.holder !== 0 || item.isHidden) continue;
      const group = this.items.keep(item.changes ?? widget, () => {
        const definition = itemDefinitionOf(this.game, widget);
        if (!definition?.model) return [];
        return [
          this.models.add({ art: definition.model, scale: definition.modelScale || 1, widget }),
          this.models.add({ art: ITEM_GLINT }),
        ];
      });
      for (const model of group) {
        model.x = item.x;
        model.y = item.y;
      }
    }
  }

  /** The rules change a building's type only at the end, so until then the next tier's Birth stands in for it. */
  private showUpgrades(): void {
    for (const unit of this.upgrading) {
      const [job] = jobsOf(this.game, unit);
      const art = job?.kind === "upgrade" ? this.game.objects.unit(job.typeId) : undefined;
      if (!art) {
        this.upgrading.delete(unit);
        continue;
      }
      const model = this.upgrades.keep(job, () =>
        this.models.add({ art, unit, replaces: unit, isAbrupt: true }),
      );
      model.progress = jobProgress(job);
    }
  }

  private addRing(mine: Handle): LooseModel[] {
    return ringSlots(this.game, mine).flatMap(({ x, y, angle }) =>
      this.addArt(mine, HAUNTED_CODE, EFFECT_ART, { x, y, facing: angle }),
    );
  }

  private addArt(owner: Handle, code: string, field: string, place: Omit<LoosePlan, "art">): LooseModel[] {
    const { objects, units } = this.game;
    const ability = units.abilityOf(owner, code);
    const art = ability && objects.catalogs.ability.get(ability.id)?.path(field, ".mdx");
    return art ? [this.models.add({ ...place, art, player: units.ownerOf(owner) })] : [];
  }
}
