import {
  ANIMATION_DEATH,
  LOOK_ANIMATION_SHIFT,
  LOOK_HIDDEN,
  LOOK_STANCE_MASK,
  LOOK_STANCE_SHIFT,
  LOOK_TYPE_MASK,
  POSE_HANDLE,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  UNIT_CAPACITY,
} from "../../core/published.ts";
import type { Game } from "../../game/game.ts";
import { type Ground, SAMPLE_SPACING } from "../../ui/terrain/ground.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import { cellOf, type DrawList } from "./draw-list.ts";
import { ENTRY_SELECTED, WordList } from "./entries.ts";
import { groundWindow } from "./ground-window.ts";
import { STANCE_COUNT, type UnitLook, type UnitLooks } from "./unit-looks.ts";

/** A thing can show this many spans from its origin: its shadow, a swung weapon, a tick's walk. */
export const REACH_PER_SPAN = 1.5;
/** Corpses get the detail of something this much smaller. */
export const CORPSE_DETAIL = 0.6;

/** What the loop needs of each look, by its row. */
function createTable(rows: number) {
  return {
    /** 0 until it is known. */
    reaches: new Float32Array(rows),
    spans: new Float32Array(rows),
    heights: new Float32Array(rows),
    ringRadii: new Float32Array(rows),
    models: new Int32Array(rows),
    /** A bit for each animation in which a small unit needs nothing more. */
    readyAnimations: new Int32Array(rows),
    /** 1 where a unit was met that has this look, while it was not known. */
    wanted: new Uint8Array(rows),
  };
}

/** The sizes on screen, in pixels, from which a unit needs a closer look. */
export interface SieveLimits {
  readonly body: number;
  /** Of its ring's radius, if it is selected and if not. */
  readonly selectedRing: number;
  readonly ring: number;
}

/**
 * The one loop over every unit. It drops those out of view and lists the small and ordinary ones itself, which in a
 * great battle is nearly all. It reads flat arrays and no unit's objects, and is written out to make no calls.
 */
export class UnitSieve {
  /** The slots of the units in view that it has not listed. */
  readonly others = new WordList();
  /** For those, by slot, the pixels that one world unit covers there. */
  readonly pixelsPerUnit = new Float32Array(UNIT_CAPACITY);
  private table = createTable(0);
  /** From the ground, of any look so far. */
  private longestReach = 0;
  private readonly lowest: number;
  private readonly highest: number;

  constructor(
    private readonly game: Game,
    private readonly ground: Ground,
    private readonly view: ViewVolume,
    private readonly limits: SieveLimits,
  ) {
    this.lowest = ground.standingHeights.reduce((least, height) => Math.min(least, height));
    this.highest = ground.standingHeights.reduce((most, height) => Math.max(most, height));
  }

  /** Returns how many it listed. */
  sift(frame: Frame, looks: UnitLooks, list: DrawList): number {
    const rows = this.game.unitTypes.length * STANCE_COUNT;
    if (this.table.models.length < rows) this.table = createTable(rows);
    const { slotCount } = this.game.current;
    this.others.resize(slotCount);
    const first = list.beginBatch(slotCount);
    let end = this.siftPoses(frame, list.added.words, first);
    if (this.learn(looks)) end = this.siftPoses(frame, list.added.words, first);
    list.endBatch(end);
    return (end - first) / 2;
  }

  /** After a look has been given another clip. A building may have a stand-in, so none is ordinary. */
  noteBaked({ row, baked, definition }: UnitLook): void {
    this.table.readyAnimations[row] = definition.isBuilding ? 0 : baked;
  }

  private siftPoses(frame: Frame, batch: Uint32Array, first: number): number {
    const { pixelsPerUnit, view } = this;
    const { reaches, spans, heights, ringRadii, models, readyAnimations, wanted } = this.table;
    const { poseWords, poseFloats, slotCount } = this.game.current;
    const { statsBySlot } = this.game.units;
    const { standingHeights, originX, originY, columns, rows } = this.ground;
    const { selected, hovered } = frame;
    const { ordinaryStats } = frame.world.guises;
    const areCorpsesOrdinary = frame.world.units.isEmpty;
    const { focalPixels, viewProjection } = frame.camera;
    const [xx, xy, , xw, yx, yy, , yw, zx, zy, , zw, wx, wy, , ww] = viewProjection;
    const { slackAcross, slackDown } = view;
    const { body: mostPixels, selectedRing, ring } = this.limits;
    const { minX, minY, maxX, maxY } = groundWindow(
      frame.camera,
      this.lowest,
      this.highest,
      this.longestReach,
    );
    const samplesPerUnit = 1 / SAMPLE_SPACING;
    const others = this.others.words;
    let otherCount = 0;
    let end = first;
    for (let slot = 0, at = 0; slot < slotCount; slot++, at += POSE_WORDS) {
      const handle = poseWords[at + POSE_HANDLE];
      const look = poseWords[at + POSE_LOOK] | 0;
      if (handle === 0 || look & LOOK_HIDDEN) continue;
      const row = (look & LOOK_TYPE_MASK) * STANCE_COUNT + ((look >> LOOK_STANCE_SHIFT) & LOOK_STANCE_MASK);
      const reach = reaches[row];
      if (!(reach > 0)) {
        wanted[row] = 1;
        continue;
      }

      const x = poseFloats[at + POSE_X];
      const y = poseFloats[at + POSE_Y];
      if (x < minX || x > maxX || y < minY || y > maxY) continue;
      // The nearest sample of the ground is near enough.
      const column = Math.min(Math.max(((x - originX) * samplesPerUnit + 0.5) | 0, 0), columns - 1);
      const line = Math.min(Math.max(((y - originY) * samplesPerUnit + 0.5) | 0, 0), rows - 1);
      const z = standingHeights[line * columns + column] + heights[row];
      const depth = xw * x + yw * y + zw * z + ww;
      if (Math.abs(xx * x + yx * y + zx * z + wx) > depth + reach * slackAcross) continue;
      if (Math.abs(xy * x + yy * y + zy * z + wy) > depth + reach * slackDown) continue;

      const scale = focalPixels / Math.max(depth, 1);
      const animation = look >>> LOOK_ANIMATION_SHIFT;
      const isDead = animation === ANIMATION_DEATH;
      const isSelected = !isDead && selected[slot] !== 0;
      const pixels = spans[row] * scale * (isDead ? CORPSE_DETAIL : 1);
      if (
        pixels < mostPixels &&
        readyAnimations[row] & (1 << animation) &&
        handle !== hovered &&
        (isDead
          ? areCorpsesOrdinary
          : ordinaryStats[slot] === statsBySlot[slot] &&
            ringRadii[row] * scale <= (isSelected ? selectedRing : ring))
      ) {
        batch[end++] = isSelected ? slot | ENTRY_SELECTED : slot;
        batch[end++] = cellOf(models[row], pixels);
      } else {
        pixelsPerUnit[slot] = scale;
        others[otherCount++] = slot;
      }
    }
    this.others.length = otherCount;
    return end;
  }

  /** Fills in the looks that were wanted and have loaded. True if there were any. */
  private learn(looks: UnitLooks): boolean {
    const { table } = this;
    let hasLearnt = false;
    for (let row = table.wanted.indexOf(1); row >= 0; row = table.wanted.indexOf(1, row + 1)) {
      table.wanted[row] = 0;
      const look = looks.lookOf(Math.floor(row / STANCE_COUNT) | ((row % STANCE_COUNT) << LOOK_STANCE_SHIFT));
      if (!look?.model) continue;
      const { modelScale, moveHeight } = look.definition;
      table.spans[row] = look.model.span * modelScale;
      table.reaches[row] = Math.max((table.spans[row] + Math.abs(moveHeight)) * REACH_PER_SPAN, 1);
      this.longestReach = Math.max(this.longestReach, table.reaches[row] + Math.abs(moveHeight));
      table.heights[row] = moveHeight;
      table.ringRadii[row] = look.ringRadius;
      table.models[row] = look.model.index;
      this.noteBaked(look);
      hasLearnt = true;
    }
    return hasLearnt;
  }
}
