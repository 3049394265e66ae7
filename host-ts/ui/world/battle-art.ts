import { SLOT_MASK } from "../../core/published.ts";
import type { DamageSource } from "../../game/combat/blow.ts";
import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import type { UnitDefinition } from "../../io/objects/definitions.ts";
import type { Camera } from "../camera/camera.ts";
import { isSeenAt } from "../poses.ts";
import type { LooseModel, LooseModels, LoosePlan } from "./loose-models.ts";
import type { Splats } from "./splats.ts";
import type { WorldClock } from "./world-clock.ts";

const FLESH_HIT = "Warflow\\Effects\\hit-flesh.mdx";
const HARD_HIT = "Warflow\\Effects\\hit-hard.mdx";
const COLLAPSE = "Warflow\\Effects\\collapse-earth.mdx";
const WRECK = "Warflow\\Effects\\blast-fire.mdx";
const RUIN_MARK = "DHMB";
/** The collapse fits a building of this radius. */
const COLLAPSE_RADIUS = 130;
const WRECK_SCALE = 0.6;
const RUIN_PER_RADIUS = 1.7;
const BLOOD_VARIANTS = 4;
const BODY_HEIGHT = 58;
/** With the camera further off than this, none of it would be seen. */
const FARTHEST_CAMERA = 5500;
/** The camera sees no farther from its target than this many times its distance. */
const VIEW_REACH = 0.9;
/** Of more blows a second than this, an even share is shown. */
const MOST_HITS_A_SECOND = 90;
/** The oldest makes way for a further one. */
const MOST_HITS = 128;
const COUNTING_SECONDS = 0.5;
const GOLDEN_ANGLE = 2.4;

function bleeds({ isBuilding, classes }: UnitDefinition): boolean {
  return !isBuilding && !classes.includes("mechanical") && !classes.includes("ward");
}

/** Shows blows landing, missiles bursting, and what the fallen leave on the ground. Only near the camera, and in sight. */
export class BattleArt {
  private readonly hits: LooseModel[] = [];
  private shown = 0;
  /** One blow in `stride` is shown, going by the count since `countedFrom`. */
  private stride = 1;
  private counted = 0;
  private countedFrom = 0;

  constructor(
    private readonly game: Game,
    private readonly camera: Camera,
    private readonly lists: { models: LooseModels; splats: Splats; clock: WorldClock },
  ) {}

  listen(): void {
    const { game } = this;
    game.hooks.damaged.listen((target, _, damage, { source }) => {
      if (damage > 0 && source.isAttack && !source.weapon?.isArtillery) this.showBlow(target, source);
    });
    game.hooks.impact.listen(({ weapon }, { x, y }) => {
      const art = weapon?.isArtillery ? weapon.missile?.model : undefined;
      if (art && this.isNear(x, y) && game.fog.isVisibleAt(x, y)) this.burst({ art, x, y });
    });
    game.hooks.died.listen((unit) => this.showDeath(unit));
  }

  private showBlow(target: Handle, { attacker, weapon }: DamageSource): void {
    if (!this.isWatched(target) || !this.takesTurn()) return;
    const { units } = this.game;
    const { x, y } = units.positionOf(target);
    const from = units.exists(attacker) ? units.positionOf(attacker) : { x, y };
    const facing = Math.atan2(y - from.y, x - from.x);
    const near = units.radiusOf(target) * 0.7;
    this.burst({
      art: weapon?.missile?.model ?? (bleeds(units.definitionOf(target)) ? FLESH_HIT : HARD_HIT),
      x: x - Math.cos(facing) * near,
      y: y - Math.sin(facing) * near,
      height: BODY_HEIGHT + units.statsOf(target).moveHeight,
      facing,
    });
  }

  private showDeath(unit: Handle): void {
    const { units } = this.game;
    if (!units.exists(unit) || !this.isWatched(unit) || units.isHidden(unit)) return;
    const { models, splats } = this.lists;
    const definition = units.definitionOf(unit);
    const { x, y } = units.positionOf(unit);
    const facing = (unit & SLOT_MASK) * GOLDEN_ANGLE;
    if (definition.isBuilding) {
      const radius = units.radiusOf(unit);
      models.playOnce({ art: COLLAPSE, x, y, scale: radius / COLLAPSE_RADIUS });
      splats.leave({ kind: "ubersplat", art: RUIN_MARK, x, y, facing, radius: radius * RUIN_PER_RADIUS });
    } else if (definition.classes.includes("mechanical")) {
      models.playOnce({ art: WRECK, x, y, height: definition.moveHeight, scale: WRECK_SCALE });
    } else if (bleeds(definition) && definition.decays) {
      const art = `${definition.race === "undead" ? "UBL" : "HBL"}${(unit & SLOT_MASK) % BLOOD_VARIANTS}`;
      splats.leave({ kind: "splat", art, x, y, facing });
    }
  }

  /** A missile's model bursts in its Death, and the pack's blows are made the same way. */
  private burst(plan: LoosePlan): void {
    const { models } = this.lists;
    const place = this.shown++ % MOST_HITS;
    if (this.hits[place]) models.remove(this.hits[place]);
    this.hits[place] = models.add(plan);
    this.hits[place].start = this.hits[place].end = this.lists.clock.lastTick;
  }

  private takesTurn(): boolean {
    const elapsed = this.lists.clock.lastTick - this.countedFrom;
    if (Math.abs(elapsed) >= COUNTING_SECONDS) {
      this.stride = Math.max(Math.ceil(this.counted / elapsed / MOST_HITS_A_SECOND), 1);
      this.countedFrom += elapsed;
      this.counted = 0;
    }
    return this.counted++ % this.stride === 0;
  }

  private isWatched(unit: Handle): boolean {
    const { x, y } = this.game.core.views.units;
    const slot = unit & SLOT_MASK;
    return this.isNear(x[slot], y[slot]) && isSeenAt(this.game.current, slot);
  }

  private isNear(x: number, y: number): boolean {
    const { target, distance } = this.camera;
    const reach = distance * VIEW_REACH;
    return distance < FARTHEST_CAMERA && Math.abs(x - target[0]) < reach && Math.abs(y - target[1]) < reach;
  }
}
