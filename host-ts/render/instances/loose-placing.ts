import { vec3 } from "gl-matrix";
import {
  ANIMATION_WALK,
  LOOK_ANIMATION_SHIFT,
  LOOK_HIDDEN,
  LOOK_OWNER_MASK,
  POSE_HANDLE,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  SLOT_MASK,
} from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import { type Anchor, ATTACHMENT_HEIGHTS } from "../../ui/world/anchors.ts";
import type { Guise } from "../../ui/world/guises.ts";
import type { LooseModel, LooseModels } from "../../ui/world/loose-models.ts";
import type { PlacedShape } from "../../ui/world/pick-shapes.ts";
import type { Frame, Scene } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { DrawList } from "./draw-list.ts";
import { ENTRY_HOVERED, ENTRY_INDEX_MASK } from "./entries.ts";
import { type LooseArt, type LooseArts, play } from "./loose-arts.ts";
import {
  LOOSE_ANCHOR,
  LOOSE_CASTS_SHADOW,
  LOOSE_DECAYS,
  LOOSE_IS_ACTED,
  LOOSE_IS_BUILDING,
  LOOSE_IS_MEMORY,
  LOOSE_IS_UNIT,
  LOOSE_LOOK,
  LOOSE_PLACE,
  LooseRecords,
} from "./loose-records.ts";
import { createPlaying, loop } from "./playing.ts";
import { UnitActing } from "./unit-acting.ts";
import type { UnitLook, UnitLooks } from "./unit-looks.ts";

const SOUTH = -Math.PI / 2;
const NEUTRAL_PLAYER = LOOK_OWNER_MASK;
const UNITS_PLAYER = -1;
const NO_SLOT = -1;
const LEAST_PIXELS = 3;
const REACH_PER_SPAN = 2;
/** Glows have no sketches, so they keep their full model down to this fraction of the usual size. */
const GLOW_DETAIL = 2;
/** On a smaller unit than this, what it wears would only blur its army's colour. */
export const LEAST_WEARER_PIXELS = 22;
/** Worn art fits a unit whose ring has this radius, and grows with a larger one up to a limit. */
const WEARER_RING_RADIUS = 34;
const LARGEST_WORN_SCALE = 2.5;
/** A model narrower than this is not meant to fill an area, and is not stretched to. */
const LEAST_AREA_MODEL_RADIUS = 120;
const LARGEST_AREA_SCALE = 5;
/** Keeps the loops of neighbours out of step. */
const SECONDS_PER_SLOT = 0.37;

function scaleOf({ scale = 1, areaRadius }: LooseModel, art: LooseArt): number {
  const { most } = art.model.shape.extent;
  const fills = areaRadius && most[0] >= LEAST_AREA_MODEL_RADIUS;
  return art.scale * scale * (fills ? Math.min(areaRadius / most[0], LARGEST_AREA_SCALE) : 1);
}

/** Lists the loose models in view, and writes the records that the GPU places them by. */
export class LoosePlacing {
  readonly records = new LooseRecords();
  items: PlacedShape[] = [];
  memories: PlacedShape[] = [];
  /** How many models it has listed in this frame, besides units' bodies. */
  listed = 0;
  /** The units whose own models are left out of this frame. */
  readonly replaced = new Set<Handle>();
  readonly acting: UnitActing;
  private readonly place = vec3.create();
  private readonly playing = createPlaying();
  private matchSeconds = 0;

  constructor(
    private readonly scene: Scene,
    private readonly arts: LooseArts,
    private readonly looks: UnitLooks,
    private readonly view: ViewVolume,
    private readonly list: DrawList,
  ) {
    this.acting = new UnitActing(scene.game);
  }

  whenLoaded(models: LooseModels): Promise<void> {
    for (const model of models.all) this.artOf(model);
    return this.arts.whenLoaded();
  }

  begin({ world }: Frame): void {
    this.records.count = 0;
    this.listed = 0;
    this.items = [];
    this.memories = [];
    this.matchSeconds = world.clock.drawn;
    this.acting.begin(world.clock.drawn);
    this.replaced.clear();
    for (const model of world.models.all) {
      if (model.replaces && this.artOf(model)?.birth) this.replaced.add(model.replaces);
    }
  }

  addModels(frame: Frame): void {
    const { place, view, playing } = this;
    const { models } = frame.world;
    for (const model of models.all) {
      if (model.replaces && !this.replaced.has(model.replaces)) continue;
      const art =
        this.locate(model, frame.alpha, place, model.isInterface || model.isMemory) && this.artOf(model);
      if (!art) continue;
      play(playing, model, art, models.nowFor(model));
      const scale = scaleOf(model, art);
      const x = place[0];
      const y = place[1];
      const z = place[2];
      if (!playing.clip || !view.touchesSphere(x, y, z, art.span * scale * REACH_PER_SPAN)) continue;
      const pixelsPerUnit = frame.camera.focalPixels / Math.max(view.depthOf(x, y, z), 1);
      if (art.span * scale * pixelsPerUnit < LEAST_PIXELS) continue;
      const hovered = model.widget === frame.hovered && !model.isMemory ? ENTRY_HOVERED : 0;
      this.addEntry(this.records.begin(model.tint) | hovered, art, scale * pixelsPerUnit);
      this.describe(model, art, scale);
      this.records.setPlaying(playing);
      if (model.widget === undefined || model.end < Infinity) continue;
      const angle = model.facing ?? SOUTH;
      (model.isMemory ? this.memories : this.items).push({
        widget: model.widget,
        shape: art.model.shape,
        x,
        y,
        z,
        angle,
        scale: [scale, scale, scale],
      });
    }
  }

  /** Lists a unit's own model. One that is large on screen gets a record, which says what it plays. */
  addBody(entry: number, look: UnitLook, model: number, pixels: number): void {
    const slot = entry & ENTRY_INDEX_MASK;
    if (!this.acting.admits(pixels)) {
      this.list.add(entry, model, pixels);
      return;
    }
    const decays = this.acting.play(this.playing, slot, look);
    this.list.add(this.records.begin() | (entry & ~ENTRY_INDEX_MASK), model, pixels);
    this.attach(slot, 0, 0, model, 1, LOOSE_IS_UNIT | LOOSE_IS_ACTED | (decays ? LOOSE_DECAYS : 0));
  }

  /** Lists a unit that does not look as its type does, and what it wears. `entry` is the one that it would have had. */
  addGuised(entry: number, look: UnitLook, { worn, body }: Guise, pixelsPerUnit: number): void {
    const { records, playing, list } = this;
    const slot = entry & ENTRY_INDEX_MASK;
    const seconds = this.matchSeconds + slot * SECONDS_PER_SLOT;
    playing.clock = seconds;
    const disguise = body?.disguise && this.arts.of(body.disguise);
    const model = disguise?.model ?? look.model;
    if (!model) return;
    const pixels = model.span * look.definition.modelScale * pixelsPerUnit;
    if (!body) this.addBody(entry, look, model.index, pixels);
    else {
      const animation =
        this.scene.game.current.poseWords[slot * POSE_WORDS + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT;
      if (disguise) loop(playing, (animation === ANIMATION_WALK && disguise.walk) || model.stand, seconds);
      else this.acting.play(playing, slot, look);
      list.add(records.begin(body.tint) | (entry & ~ENTRY_INDEX_MASK), model.index, pixels * body.scale);
      const flags = disguise ? LOOSE_CASTS_SHADOW : LOOSE_IS_UNIT | LOOSE_IS_ACTED;
      this.attach(slot, 0, body.height, model.index, disguise?.scale ?? body.scale, flags);
    }
    if (pixels < LEAST_WEARER_PIXELS) return;
    const growth = body?.scale ?? 1;
    const scale = Math.min(Math.max((look.ringRadius * growth) / WEARER_RING_RADIUS, 1), LARGEST_WORN_SCALE);
    for (const { art: path, attachment = "origin" } of worn) {
      const art = this.arts.of(path);
      if (!art) continue;
      loop(playing, art.model.stand, seconds);
      this.addEntry(records.begin(), art, scale * pixelsPerUnit);
      this.attach(
        slot,
        ATTACHMENT_HEIGHTS[attachment] * growth,
        body?.height ?? 0,
        art.model.index,
        scale,
        0,
      );
    }
  }

  /** The entry of a record that holds only a ring, whose radius is its scale. */
  addRing(x: number, y: number, radius: number): number {
    const { records } = this;
    const entry = records.begin();
    records.set(LOOSE_PLACE, x, y, 0, 0);
    records.set(LOOSE_ANCHOR, 1, 0, NO_SLOT, 0);
    records.set(LOOSE_LOOK, radius, NEUTRAL_PLAYER, 0, 0);
    return entry;
  }

  /** Writes where an anchor is at this moment. False if it is not to be seen. */
  locate(anchor: Anchor, alpha: number, out: vec3, showsInFog = false): boolean {
    const { game, ground } = this.scene;
    const { unit, attachment = "origin", height = 0 } = anchor;
    if (!unit) {
      const { x = 0, y = 0 } = anchor;
      vec3.set(out, x, y, ground.heightAt(x, y) + height);
      return showsInFog || game.fog.isVisibleAt(x, y);
    }
    const { current } = game;
    const slot = unit & SLOT_MASK;
    const at = slot * POSE_WORDS;
    if (slot >= current.slotCount || current.poseWords[at + POSE_HANDLE] !== unit) return false;
    const look = this.looks.lookOf(current.poseWords[at + POSE_LOOK]);
    if (!look || current.poseWords[at + POSE_LOOK] & LOOK_HIDDEN) return false;
    const before = (game.previous.poseWords[at + POSE_HANDLE] === unit ? game.previous : current).poseFloats;
    const x = before[at + POSE_X] + (current.poseFloats[at + POSE_X] - before[at + POSE_X]) * alpha;
    const y = before[at + POSE_Y] + (current.poseFloats[at + POSE_Y] - before[at + POSE_Y]) * alpha;
    const { moveHeight, modelScale } = look.definition;
    const lift = (look.model?.height ?? 0) * modelScale * ATTACHMENT_HEIGHTS[attachment];
    vec3.set(out, x, y, ground.heightAt(x, y) + moveHeight + lift + height);
    return true;
  }

  private artOf(model: LooseModel): LooseArt | undefined {
    return this.arts.of(model.art, model.widget !== undefined);
  }

  private addEntry(entry: number, { model, span }: LooseArt, pixelsPerUnit: number): void {
    this.list.add(
      entry,
      model.index,
      pixelsPerUnit * (model.solidTriangles > 0 ? model.span : span * GLOW_DETAIL),
    );
    this.listed++;
  }

  /** Fills the last record with what is playing, on a unit and facing as it does. */
  private attach(
    slot: number,
    share: number,
    height: number,
    model: number,
    scale: number,
    flags: number,
  ): void {
    const { records, playing } = this;
    records.set(LOOSE_PLACE, 0, 0, height, model);
    records.set(LOOSE_ANCHOR, 0, 0, slot, share);
    records.set(LOOSE_LOOK, scale, UNITS_PLAYER, playing.progress, flags);
    records.setPlaying(playing);
  }

  /** All but its clip. */
  private describe(model: LooseModel, art: LooseArt, scale: number): void {
    const { records, place } = this;
    const { unit, facing = unit ? undefined : SOUTH, player = unit ? UNITS_PLAYER : NEUTRAL_PLAYER } = model;
    const isSolidThing = !model.isInterface && (art.isBuilding || model.widget !== undefined);
    const flags =
      (art.isBuilding ? LOOSE_IS_BUILDING : 0) |
      (model.isMemory ? LOOSE_IS_MEMORY : 0) |
      (isSolidThing ? LOOSE_CASTS_SHADOW : 0);
    const facingX = facing === undefined ? 0 : Math.cos(facing);
    const facingY = facing === undefined ? 0 : Math.sin(facing);
    const share = ATTACHMENT_HEIGHTS[model.attachment ?? "origin"];
    records.set(LOOSE_PLACE, place[0], place[1], model.height ?? 0, art.model.index);
    records.set(LOOSE_ANCHOR, facingX, facingY, unit ? unit & SLOT_MASK : NO_SLOT, share);
    records.set(LOOSE_LOOK, scale, player, this.playing.progress, flags);
  }
}
