import { SLOT_MASK } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { artOn } from "../../game/spells/lasting-visuals.ts";
import type { UnitStats } from "../../game/units/unit-stats.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import { attachmentNamed } from "./anchors.ts";
import type { LoosePlan } from "./loose-models.ts";

const UNSEEN_TINT: Color = [1, 1, 1, 0.5];
const ETHEREAL_TINT: Color = [0.55, 1, 0.7, 0.75];
const ILLUSION_TINT: Color = [0.45, 0.55, 1, 1];

/** How a unit looks unlike others of its type. */
export interface Guise {
  /** The art of its buffs and auras. */
  readonly worn: readonly LoosePlan[];
  /** Undefined where its own model is drawn as usual. */
  readonly body?: {
    readonly scale: number;
    readonly height: number;
    readonly tint?: Color;
    /** Drawn in its place. */
    readonly disguise?: UnitDefinition;
  };
}

/** A guise follows from a unit's stats, so asking costs one comparison until those are replaced. */
export class Guises {
  private readonly statsBySlot: (UnitStats | undefined)[] = [];
  private readonly guisesBySlot: (Guise | undefined)[] = [];
  private readonly byStats = new WeakMap<UnitStats, Guise | undefined>();

  constructor(
    private readonly game: Game,
    private readonly player: number,
  ) {}

  /** Undefined for a unit that looks as its type does, as most do. */
  of(unit: Handle): Guise | undefined {
    const slot = unit & SLOT_MASK;
    const stats = this.game.units.statsBySlot[slot];
    if (stats === this.statsBySlot[slot]) return this.guisesBySlot[slot];
    // The rules may be a step ahead of what is drawn.
    if (!this.game.units.isAlive(unit)) return undefined;
    while (this.statsBySlot.length <= slot) {
      this.statsBySlot.push(undefined);
      this.guisesBySlot.push(undefined);
    }
    if (!this.byStats.has(stats)) this.byStats.set(stats, this.describe(unit, stats));
    this.statsBySlot[slot] = stats;
    this.guisesBySlot[slot] = this.byStats.get(stats);
    return this.guisesBySlot[slot];
  }

  private describe(unit: Handle, stats: UnitStats): Guise | undefined {
    const worn = artOn(this.game, unit).map((art) => ({
      art: art.model,
      attachment: attachmentNamed(art.attachment),
    }));
    const body = {
      scale: stats.sizeFactor,
      height: stats.moveHeight - stats.definition.moveHeight,
      tint: this.tintOf(stats),
      disguise: stats.disguise === undefined ? undefined : this.game.objects.unit(stats.disguise),
    };
    if (body.scale !== 1 || body.height !== 0 || body.tint || body.disguise) return { worn, body };
    return worn.length > 0 ? { worn } : undefined;
  }

  /** Only its own side can tell an illusion from what it copies. */
  private tintOf({ isInvisible, isEthereal, isIllusion, owner }: UnitStats): Color | undefined {
    if (isInvisible) return UNSEEN_TINT;
    if (isEthereal) return ETHEREAL_TINT;
    return isIllusion && this.game.roster.areFriends(this.player, owner) ? ILLUSION_TINT : undefined;
  }
}
