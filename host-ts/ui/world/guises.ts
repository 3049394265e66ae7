import { SLOT_MASK, UNIT_CAPACITY } from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { artOn } from "../../game/spells/lasting-visuals.ts";
import type { UnitStats } from "../../game/units/unit-stats.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import { attachmentNamed } from "./anchors.ts";
import type { LoosePlan } from "./loose-models.ts";
import type { Direction, UnitDirections } from "./unit-directions.ts";

const UNSEEN_TINT: Color = [1, 1, 1, 0.5];
const ETHEREAL_TINT: Color = [0.55, 1, 0.7, 0.75];
const ILLUSION_TINT: Color = [0.45, 0.55, 1, 1];

export interface Body {
  /** Over its type's. */
  readonly scale: number;
  readonly height: number;
  /** In the place of its type's. */
  readonly tint?: Color;
  /** A tint over that, which tells its state. */
  readonly veil?: Color;
  /** Whose team colour it has, if not its owner's. */
  readonly player?: number;
  /** Radians, in the place of its own. */
  readonly facing?: number;
  readonly hidesTeamGlow?: boolean;
  /** Drawn in its place. */
  readonly disguise?: UnitDefinition;
}

/** How a unit looks unlike others of its type. */
export interface Guise {
  /** The art of its buffs and auras. */
  readonly worn: readonly LoosePlan[];
  /** Undefined where its own model is drawn as usual. */
  readonly body?: Body;
}

function bySlot<Value>(): (Value | undefined)[] {
  return Array<Value | undefined>(UNIT_CAPACITY).fill(undefined);
}

/** A guise follows from a unit's stats and directions, so asking costs one comparison until those change. */
export class Guises {
  /** By slot: the stats under which `of` last found that the unit has its type's own body. */
  readonly ordinaryStats = bySlot<UnitStats>();
  private readonly statsBySlot = bySlot<UnitStats>();
  private readonly guisesBySlot = bySlot<Guise>();
  private readonly byStats = new WeakMap<UnitStats, Guise | undefined>();
  private readonly corpses = new WeakMap<Direction, Guise>();

  constructor(
    private readonly game: Game,
    private readonly player: number,
    private readonly directions: UnitDirections,
  ) {
    directions.onChange = (unit) => {
      const slot = unit & SLOT_MASK;
      const direction = directions.of(unit);
      this.statsBySlot[slot] = undefined;
      this.ordinaryStats[slot] = undefined;
      if (direction) this.corpses.delete(direction);
    };
    // Units of a type share their stats, so the next in this slot may have the same.
    game.hooks.removed.listen((unit) => directions.onChange?.(unit));
  }

  /** Undefined for a unit that looks as its type does, as most do. */
  of(unit: Handle): Guise | undefined {
    const slot = unit & SLOT_MASK;
    const stats = this.game.units.statsBySlot[slot];
    if (stats === this.statsBySlot[slot]) return this.guisesBySlot[slot];
    // The rules may be a step ahead of what is drawn.
    if (!this.game.units.isAlive(unit)) return undefined;
    if (!this.byStats.has(stats)) this.byStats.set(stats, this.describe(unit, stats));
    this.statsBySlot[slot] = stats;
    const direction = this.directions.of(unit);
    const guise = this.byStats.get(stats);
    this.guisesBySlot[slot] = direction ? directed(guise, direction, stats.definition) : guise;
    this.ordinaryStats[slot] = this.guisesBySlot[slot]?.body ? undefined : stats;
    return this.guisesBySlot[slot];
  }

  /** The dead keep only what a script gave them. */
  ofCorpse(unit: Handle, definition: UnitDefinition): Guise | undefined {
    const direction = this.directions.of(unit);
    if (!direction) return undefined;
    const guise = this.corpses.get(direction) ?? directed(undefined, direction, definition);
    this.corpses.set(direction, guise);
    return guise;
  }

  private describe(unit: Handle, stats: UnitStats): Guise | undefined {
    const worn = artOn(this.game, unit).map((art) => ({
      art: art.model,
      attachment: attachmentNamed(art.attachment),
    }));
    const { disguise = stats.skin } = stats;
    const body = {
      scale: stats.sizeFactor,
      height: stats.moveHeight - stats.definition.moveHeight,
      veil: this.veilOf(stats),
      disguise: disguise === undefined ? undefined : this.game.objects.unit(disguise),
    };
    if (body.scale !== 1 || body.height !== 0 || body.veil || body.disguise) return { worn, body };
    return worn.length > 0 ? { worn } : undefined;
  }

  /** Only its own side can tell an illusion from what it copies. */
  private veilOf({ isInvisible, isEthereal, isIllusion, owner }: UnitStats): Color | undefined {
    if (isInvisible) return UNSEEN_TINT;
    if (isEthereal) return ETHEREAL_TINT;
    return isIllusion && this.game.roster.areFriends(this.player, owner) ? ILLUSION_TINT : undefined;
  }
}

/** A directed unit always has a body, so that it plays as it is told at any size. */
function directed(
  guise: Guise | undefined,
  direction: Direction,
  { modelScale, moveHeight }: UnitDefinition,
): Guise {
  const { scale = 1, height = 0, veil, disguise } = guise?.body ?? {};
  const { tint, player, facing, hidesTeamGlow } = direction;
  const lift = (direction.height ?? moveHeight) - moveHeight;
  const growth = direction.scale === undefined || modelScale === 0 ? 1 : direction.scale / modelScale;
  return {
    worn: guise?.worn ?? [],
    body: {
      scale: scale * growth,
      height: height + lift,
      tint,
      veil,
      player,
      facing,
      hidesTeamGlow,
      disguise,
    },
  };
}
