import { vec3 } from "gl-matrix";
import {
  ANIMATION_BIRTH,
  ANIMATION_DEATH,
  LOOK_HIDDEN,
  POSE_HANDLE,
  POSE_LOOK,
  POSE_WORDS,
  POSE_X,
  POSE_Y,
  SLOT_MASK,
} from "../../core/published.ts";
import type { Handle } from "../../game/commands.ts";
import type { Color, UnitDefinition } from "../../io/objects/definitions.ts";
import { type Anchor, ATTACHMENT_HEIGHTS } from "../../ui/world/anchors.ts";
import type { LooseModel, LooseModels } from "../../ui/world/loose-models.ts";
import type { PlacedShape } from "../../ui/world/pick-shapes.ts";
import {
  CLIP_SECONDS,
  type LoadedClip,
  type LoadedModel,
  type ModelLibrary,
} from "../models/model-library.ts";
import type { Frame, Scene } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import type { DrawList } from "./draw-list.ts";
import { ENTRY_HOVERED, ENTRY_LOOSE } from "./entries.ts";
import type { UnitLooks } from "./unit-looks.ts";

// A loose model's record in `u_loose`, in texels.
/** x, y, height, and model. */
export const LOOSE_PLACE = 0;
/** Facing x and y (both 0 for the unit's), the unit's slot or -1, and the share of the unit's height. */
export const LOOSE_ANCHOR = 1;
/** Scale, player (-1 for the unit's), progress through the clip, and LOOSE_ flags. */
export const LOOSE_LOOK = 2;
export const LOOSE_CLIP = 3;
export const LOOSE_TINT = 4;
export const LOOSE_TEXELS = 5;
const LOOSE_FLOATS = LOOSE_TEXELS * 4;

export const LOOSE_HUGS_GROUND = 1;
export const LOOSE_IS_INTERFACE = 2;
export const LOOSE_CASTS_SHADOW = 4;

const SOUTH = -Math.PI / 2;
const UNTINTED: Color = [1, 1, 1, 1];
const NEUTRAL_PLAYER = 31;
const LEAST_PIXELS = 3;
/** An effect swells well beyond its standing size. */
const REACH_PER_SPAN = 3;
/** Glows have no sketches, so they keep their full model down to this fraction of the usual size. */
const GLOW_DETAIL = 3;

interface LooseArt {
  readonly model: LoadedModel;
  readonly scale: number;
  readonly isBuilding: boolean;
  readonly birth?: LoadedClip;
  readonly death?: LoadedClip;
}

/** Lists the loose models in view, and writes the records that the GPU places them by. */
export class LoosePlacing {
  records = new Float32Array(64 * LOOSE_FLOATS);
  count = 0;
  items: PlacedShape[] = [];
  /** The units whose own models are left out of this frame. */
  readonly replaced = new Set<Handle>();
  /** Undefined while it loads, and for good if it cannot. */
  private readonly arts = new Map<string | UnitDefinition, LooseArt | undefined>();
  private readonly loads: Promise<void>[] = [];
  private readonly place = vec3.create();
  private readonly playing: { clip?: LoadedClip; progress: number } = { progress: 0 };

  constructor(
    private readonly scene: Scene,
    private readonly library: ModelLibrary,
    private readonly looks: UnitLooks,
    private readonly view: ViewVolume,
    private readonly list: DrawList,
  ) {}

  async whenLoaded(models: LooseModels): Promise<void> {
    for (const model of models.all) this.artOf(model);
    await Promise.all(this.loads);
  }

  begin(models: LooseModels): void {
    this.count = 0;
    this.items = [];
    this.replaced.clear();
    for (const model of models.all) {
      if (model.replaces && this.artOf(model)?.birth) this.replaced.add(model.replaces);
    }
  }

  /** Returns how many it listed. */
  addModels(frame: Frame): number {
    const { place, view, playing } = this;
    const { models } = frame.world;
    let listed = 0;
    for (const model of models.all) {
      if (model.replaces && !this.replaced.has(model.replaces)) continue;
      if (!this.locate(model, frame.alpha, place)) continue;
      const art = this.artOf(model);
      if (!art) continue;
      this.play(model, art, models.nowFor(model));
      const scale = art.scale * (model.scale ?? 1);
      const span = art.model.span * scale;
      if (!playing.clip || !view.touchesSphere(place[0], place[1], place[2], span * REACH_PER_SPAN)) continue;
      const pixels =
        (span * frame.camera.focalPixels) / Math.max(view.depthOf(place[0], place[1], place[2]), 1);
      if (pixels < LEAST_PIXELS) continue;
      const hovered = model.widget === frame.hovered ? ENTRY_HOVERED : 0;
      const entry = this.write(model, art, scale, playing.clip) | hovered;
      this.list.add(entry, art.model.index, pixels * (art.model.solidTriangles > 0 ? 1 : GLOW_DETAIL));
      listed++;
      if (model.widget === undefined || model.end < Infinity) continue;
      const [x, y, z] = place;
      const angle = model.facing ?? SOUTH;
      this.items.push({
        widget: model.widget,
        shape: art.model.shape,
        x,
        y,
        z,
        angle,
        scale: [scale, scale, scale],
      });
    }
    return listed;
  }

  /** The entry of a record that holds only a ring, whose radius is its scale. */
  addRing(x: number, y: number, radius: number): number {
    const at = this.nextRecord();
    this.records.fill(0, at, at + LOOSE_FLOATS);
    this.setTexel(at, LOOSE_PLACE, x, y, 0, 0);
    this.setTexel(at, LOOSE_ANCHOR, 1, 0, -1, 0);
    this.setTexel(at, LOOSE_LOOK, radius, 0, 0, 0);
    return (this.count - 1) | ENTRY_LOOSE;
  }

  /** Writes where an anchor is at this moment. False if its unit is not to be seen. */
  locate(anchor: Anchor, alpha: number, out: vec3): boolean {
    const { game, ground } = this.scene;
    const { unit, attachment = "origin", height = 0 } = anchor;
    if (!unit) {
      const { x = 0, y = 0 } = anchor;
      vec3.set(out, x, y, ground.heightAt(x, y) + height);
      return true;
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

  /** Fills `playing`, with no clip once the model is over. */
  private play(model: LooseModel, { model: { stand }, birth, death }: LooseArt, now: number): void {
    const { playing } = this;
    const age = now - model.start;
    const opening = model.isAbrupt ? undefined : (birth ?? (model.playsOnce ? stand : undefined));
    const openingSeconds = opening?.[CLIP_SECONDS] ?? 0;
    const sinceEnd = model.playsOnce ? age - openingSeconds : now - model.end;
    if (sinceEnd >= 0) {
      playing.progress = sinceEnd / (death?.[CLIP_SECONDS] ?? 1);
      playing.clip = playing.progress < 1 ? death : undefined;
    } else if (model.progress !== undefined && birth) {
      playing.clip = birth;
      playing.progress = model.progress;
    } else if (opening && age < openingSeconds) {
      playing.clip = opening;
      playing.progress = age / openingSeconds;
    } else {
      playing.clip = stand;
      playing.progress = (Math.max(age - openingSeconds, 0) / stand[CLIP_SECONDS]) % 1;
    }
  }

  private write(model: LooseModel, art: LooseArt, scale: number, clip: LoadedClip): number {
    const { unit, facing = unit ? undefined : SOUTH, player = unit ? -1 : NEUTRAL_PLAYER } = model;
    const at = this.nextRecord();
    const isSolidThing = !model.isInterface && (art.isBuilding || model.widget !== undefined);
    const flags =
      (art.isBuilding ? LOOSE_HUGS_GROUND : 0) |
      (model.isInterface ? LOOSE_IS_INTERFACE : 0) |
      (isSolidThing ? LOOSE_CASTS_SHADOW : 0);
    const facingX = facing === undefined ? 0 : Math.cos(facing);
    const facingY = facing === undefined ? 0 : Math.sin(facing);
    const share = ATTACHMENT_HEIGHTS[model.attachment ?? "origin"];
    this.setTexel(at, LOOSE_PLACE, this.place[0], this.place[1], model.height ?? 0, art.model.index);
    this.setTexel(at, LOOSE_ANCHOR, facingX, facingY, unit ? unit & SLOT_MASK : -1, share);
    this.setTexel(at, LOOSE_LOOK, scale, player, this.playing.progress, flags);
    this.records.set(clip, at + LOOSE_CLIP * 4);
    this.records.set(model.tint ?? UNTINTED, at + LOOSE_TINT * 4);
    return (this.count - 1) | ENTRY_LOOSE;
  }

  private nextRecord(): number {
    if ((this.count + 1) * LOOSE_FLOATS > this.records.length) {
      const larger = new Float32Array(this.records.length * 2);
      larger.set(this.records);
      this.records = larger;
    }
    return this.count++ * LOOSE_FLOATS;
  }

  private setTexel(record: number, texel: number, x: number, y: number, z: number, w: number): void {
    const at = record + texel * 4;
    this.records[at] = x;
    this.records[at + 1] = y;
    this.records[at + 2] = z;
    this.records[at + 3] = w;
  }

  private artOf(model: LooseModel): LooseArt | undefined {
    const known = this.arts.get(model.art);
    if (known || this.arts.has(model.art)) return known;
    this.arts.set(model.art, undefined);
    this.loads.push(this.load(model));
    return undefined;
  }

  /** An effect whose model is missing shows nothing; an item or a building has the placeholder. */
  private async load({ art, widget }: LooseModel): Promise<void> {
    const { library } = this;
    const type = typeof art === "string" ? undefined : art;
    const path = typeof art === "string" ? art : art.model;
    const mustStayVisible = type !== undefined || widget !== undefined;
    const file = path && (await (mustStayVisible ? library.load(path) : library.find(path)));
    if (!file) return;
    const isRooted = type?.isBuilding && type.classes.includes("ancient");
    const tags = [...(type?.animationTags ?? []), ...(isRooted ? ["alternate"] : [])];
    this.arts.set(art, {
      model: library.formOf(file, { tags, mustStayVisible }),
      scale: type?.modelScale ?? 1,
      isBuilding: type?.isBuilding ?? false,
      birth: library.clipOf(file, ANIMATION_BIRTH, tags),
      death: library.clipOf(file, ANIMATION_DEATH, tags),
    });
  }
}
