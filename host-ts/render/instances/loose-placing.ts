import { mat4, vec3, vec4 } from "gl-matrix";
import {
  ANIMATION_WALK,
  LOOK_ANIMATION_SHIFT,
  LOOK_OWNER_MASK,
  POSE_LOOK,
  POSE_WORDS,
} from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import { clamp } from "../../io/numbers.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import type { Anchor } from "../../ui/world/anchors.ts";
import type { Body, Guise, Guises } from "../../ui/world/guises.ts";
import type { LooseModel, LooseModels } from "../../ui/world/loose-models.ts";
import type { PlacedShape } from "../../ui/world/pick-shapes.ts";
import type { EmittingModels } from "../effects/emitting-models.ts";
import type { LoadedModel } from "../models/model-library.ts";
import type { Frame, Scene } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { DrawList } from "./draw-list.ts";
import { ENTRY_HOVERED, ENTRY_INDEX_MASK, ENTRY_NO_TEAM_GLOW } from "./entries.ts";
import type { Footings } from "./footings.ts";
import { isOver, type LooseArt, type LooseArts, play, playChild } from "./loose-arts.ts";
import {
  type Dress,
  LOOSE_CASTS_SHADOW,
  LOOSE_DECAYS,
  LOOSE_IS_BUILDING,
  LOOSE_IS_MEMORY,
  LOOSE_IS_UNIT,
  LooseRecords,
} from "./loose-records.ts";
import { Mount } from "./mount.ts";
import { createPlaying, loop, type Playing } from "./playing.ts";
import { UnitActing } from "./unit-acting.ts";
import type { UnitLook, UnitLooks } from "./unit-looks.ts";

const SOUTH = -Math.PI / 2;
const NEUTRAL_PLAYER = LOOK_OWNER_MASK;
const UNITS_PLAYER = -1;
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

function flagsOf(model: LooseModel, art: LooseArt): number {
  const isSolidThing = !model.isInterface && (art.isBuilding || model.widget !== undefined);
  return (
    (art.isBuilding ? LOOSE_IS_BUILDING : 0) |
    (model.isMemory ? LOOSE_IS_MEMORY : 0) |
    (isSolidThing ? LOOSE_CASTS_SHADOW : 0)
  );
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
  private readonly mount: Mount;
  private readonly place = vec3.create();
  private readonly playing = createPlaying();
  private readonly dress: Dress = { model: 0, scale: 1.5, player: 0, flags: 0, tint: undefined };
  /** Where the model whose children are being listed stands, and what the child plays. */
  private readonly parentMatrix = mat4.create();
  private readonly childPlaying = createPlaying();
  private readonly veiledTint: [number, number, number, number] = [0.5, 0.5, 0.5, 0.5];
  private guises?: Guises;
  /** The loose model that is being listed, if it is one. */
  private listing?: LooseModel;
  private matchSeconds = 0;
  /** The pixels that one world unit covers, where the thing being listed is. */
  private pixelsPerUnit = 0.5;
  private focalPixels = 0.5;

  constructor(
    private readonly scene: Scene,
    footings: Footings,
    private readonly arts: LooseArts,
    looks: UnitLooks,
    private readonly view: ViewVolume,
    private readonly list: DrawList,
    private readonly emitting: Pick<EmittingModels, "add">,
  ) {
    this.acting = new UnitActing(scene.game);
    this.mount = new Mount(scene.game, footings, looks, this.acting);
  }

  whenLoaded(models: LooseModels): Promise<void> {
    for (const model of models.all) this.artOf(model);
    return this.arts.whenLoaded();
  }

  begin({ world, camera }: Frame): void {
    this.focalPixels = camera.focalPixels;
    this.records.count = 0;
    this.listed = 0;
    this.listing = undefined;
    this.items = [];
    this.memories = [];
    this.matchSeconds = world.clock.drawn;
    this.guises = world.guises;
    this.acting.begin(world.clock.drawn, world.units);
    this.replaced.clear();
    for (const model of world.models.all) {
      if (model.replaces && this.artOf(model)?.birth) this.replaced.add(model.replaces);
    }
  }

  addModels(frame: Frame): void {
    const { place, view, playing, mount } = this;
    const { models } = frame.world;
    for (const model of models.all) {
      if (model.replaces && !this.replaced.has(model.replaces)) continue;
      const art = this.artOf(model);
      if (!art || isOver(model, art, models.nowFor(model))) continue;
      if (!this.mountOn(model, model.isInterface || model.isMemory)) continue;
      const scale = scaleOf(model, art);
      const unitHeight = (mount.look?.model?.height ?? 0) * mount.unitScale;
      mount.raise(model.height ?? 0);
      mount.placeInWorld(place, frame.alpha);
      const reach = art.span * scale * REACH_PER_SPAN + unitHeight;
      if (!view.touchesSphere(place[0], place[1], place[2], reach)) continue;
      this.pixelsPerUnit = this.focalPixels / Math.max(view.depthOf(place[0], place[1], place[2]), 1);
      if (art.span * scale * this.pixelsPerUnit < LEAST_PIXELS) continue;
      play(playing, model, art, models.nowFor(model));
      if (!playing.clip) continue;
      if (model.attachment) mount.toAttachment(model.attachment);
      if (model.facing !== undefined || !model.unit) mount.face(model.facing ?? SOUTH);
      if (model.pitch || model.roll) mount.tilt(model.pitch ?? 0, model.roll ?? 0);
      this.listing = model;
      const player = model.player ?? (model.unit ? UNITS_PLAYER : NEUTRAL_PLAYER);
      this.dressAs(art.model, scale, player, flagsOf(model, art), model.tint);
      this.addArt(art, playing, model.widget === frame.hovered && !model.isMemory ? ENTRY_HOVERED : 0);
      this.addChildren(art.model, scale);
      this.offerToMouse(model, art, scale);
    }
  }

  /** Lists a unit's own model. One that is large on screen gets a record, which says what it plays. */
  addUnit(entry: number, look: UnitLook, model: LoadedModel, pixels: number, pixelsPerUnit: number): void {
    this.pixelsPerUnit = pixelsPerUnit;
    if (this.acting.admits(pixels)) this.addBody(entry, look, model, pixels);
    else this.list.add(entry, model.index, pixels, this.focalPixels / pixelsPerUnit);
  }

  /** Lists a unit that does not look as its type does, and what it wears. `entry` is the one that it would have had. */
  addGuised(entry: number, look: UnitLook, { worn, body }: Guise, pixelsPerUnit: number): void {
    const { playing, mount } = this;
    const slot = entry & ENTRY_INDEX_MASK;
    const disguise = body?.disguise && this.arts.of(body.disguise);
    const model = disguise?.model ?? look.model;
    if (!model) return;
    const growth = body?.scale ?? 1;
    const pixels = model.span * look.definition.modelScale * pixelsPerUnit;
    const seconds = this.matchSeconds + slot * SECONDS_PER_SLOT;
    this.pixelsPerUnit = pixelsPerUnit;
    if (!body) this.addUnit(entry, look, model, pixels, pixelsPerUnit);
    else if (disguise) this.addDisguised(entry, look, disguise, body, seconds);
    else this.addBody(entry, look, model, pixels * growth, body);
    if (pixels < LEAST_WEARER_PIXELS) return;
    const scale = clamp((look.ringRadius * growth) / WEARER_RING_RADIUS, 1, LARGEST_WORN_SCALE);
    for (const { art: path, attachment = "origin" } of worn) {
      const art = this.arts.of(path);
      if (!art) continue;
      loop(playing, art.model.stand, seconds);
      playing.clock = seconds;
      mount.onSlot(slot, look, body);
      mount.toAttachment(attachment);
      this.dressAs(art.model, scale, UNITS_PLAYER, 0);
      this.addArt(art, playing, 0);
      this.addChildren(art.model, scale);
    }
  }

  addRing(x: number, y: number, radius: number): number {
    return this.records.addRing(x, y, radius);
  }

  /** Writes where an anchor is at this moment. False if it is not to be seen. */
  locate(anchor: Anchor, alpha: number, out: vec3, showsInFog = false): boolean {
    const { mount } = this;
    const isSeen = this.mountOn(anchor, showsInFog);
    if (!isSeen && anchor.unit) return false;
    mount.raise(anchor.height ?? 0);
    if (anchor.attachment) mount.toAttachment(anchor.attachment);
    mount.placeInWorld(out, alpha);
    return isSeen;
  }

  private mountOn({ unit, x = 0, y = 0 }: Anchor, showsInFog = false): boolean {
    if (unit) return this.guises !== undefined && this.mount.onUnit(unit, this.guises);
    this.mount.onGround(x, y);
    return showsInFog || this.scene.game.fog.isVisibleAt(x, y);
  }

  private artOf(model: LooseModel): LooseArt | undefined {
    return this.arts.of(model.art, model.widget !== undefined);
  }

  private addBody(entry: number, look: UnitLook, model: LoadedModel, pixels: number, body?: Body): void {
    const { mount, playing } = this;
    const slot = entry & ENTRY_INDEX_MASK;
    const flags = LOOSE_IS_UNIT | (this.acting.play(playing, slot, look) ? LOOSE_DECAYS : 0);
    mount.onSlot(slot, look, body);
    const tint = this.tintOf(look.definition, body);
    this.dressAs(model, body?.scale ?? 1, body?.player ?? UNITS_PLAYER, flags, tint);
    const marks = (entry & ~ENTRY_INDEX_MASK) | (body?.hidesTeamGlow ? ENTRY_NO_TEAM_GLOW : 0);
    this.addRecord(playing, marks, pixels);
    this.addChildren(model, mount.unitScale, true);
  }

  private addDisguised(
    entry: number,
    look: UnitLook,
    { model, walk, scale }: LooseArt,
    body: Body,
    seconds: number,
  ): void {
    const { mount, playing } = this;
    const slot = entry & ENTRY_INDEX_MASK;
    const animation =
      this.scene.game.current.poseWords[slot * POSE_WORDS + POSE_LOOK] >>> LOOK_ANIMATION_SHIFT;
    loop(playing, (animation === ANIMATION_WALK && walk) || model.stand, seconds);
    playing.clock = seconds;
    mount.onSlot(slot, look, body);
    const tint = this.tintOf(body.disguise ?? look.definition, body);
    this.dressAs(model, scale, body.player ?? UNITS_PLAYER, LOOSE_CASTS_SHADOW, tint);
    this.addRecord(playing, entry & ~ENTRY_INDEX_MASK, model.span * scale * this.pixelsPerUnit);
  }

  private tintOf(definition: UnitDefinition, body?: Body): Color {
    const tint = body?.tint ?? definition.tint;
    if (!body?.veil) return tint;
    vec4.multiply(this.veiledTint, tint, body.veil);
    return this.veiledTint;
  }

  /** Lists the models that the one just listed names in its attachments. Theirs in turn are left out. */
  private addChildren(parent: LoadedModel, scale: number, isUnit = false): void {
    const { mount, playing, childPlaying, parentMatrix, dress } = this;
    const { points, sequences } = parent.file.parts;
    if (points.children.length === 0) return;
    mat4.copy(parentMatrix, mount.matrix);
    for (const { point, path } of points.children) {
      const art = this.arts.of(path);
      mat4.copy(mount.matrix, parentMatrix);
      if (!art || !mount.toPoint(points, point, playing, scale)) continue;
      playChild(childPlaying, art, playing, sequences);
      if (isUnit) this.acting.playMachinery(childPlaying, mount.slot, art.repertoire);
      this.dressAs(art.model, scale, dress.player, dress.flags & LOOSE_IS_MEMORY, dress.tint);
      this.addArt(art, childPlaying, 0);
    }
  }

  private dressAs(model: LoadedModel, scale: number, player: number, flags: number, tint?: Color): void {
    const { dress } = this;
    dress.model = model.index;
    dress.scale = scale;
    dress.player = player;
    dress.flags = flags;
    dress.tint = tint;
  }

  /** Lists a model that is no unit's body, where `mount` is and as `dress` says. */
  private addArt({ model, span }: LooseArt, playing: Playing, marks: number): void {
    const size = model.solidTriangles > 0 ? model.span : span * GLOW_DETAIL;
    this.addRecord(playing, marks, size * this.dress.scale * this.pixelsPerUnit);
    this.listed++;
  }

  private addRecord(playing: Playing, marks: number, pixels: number): void {
    this.emitting.add(this.mount, playing, this.dress, this.pixelsPerUnit, this.listing);
    const entry = this.records.add(this.mount, playing, this.dress) | marks;
    this.list.add(entry, this.dress.model, pixels, this.focalPixels / this.pixelsPerUnit);
  }

  private offerToMouse(
    { widget, end, isMemory, facing = SOUTH }: LooseModel,
    art: LooseArt,
    scale: number,
  ): void {
    if (widget === undefined || end < Infinity) return;
    const [x, y, z] = this.place;
    const placed = { widget, shape: art.model.shape, x, y, z, angle: facing, scale: [scale, scale, scale] };
    (isMemory ? this.memories : this.items).push(placed);
  }
}
