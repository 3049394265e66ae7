import {
  ANIMATION_DEATH,
  ANIMATION_STAND,
  LOOK_STANCE_MASK,
  LOOK_STANCE_SHIFT,
  LOOK_TYPE_MASK,
  STANCE_ALTERNATE,
} from "../../core/published.ts";
import { secondsUntilGone } from "../../game/combat/corpses.ts";
import type { GameConstants } from "../../io/objects/constants.ts";
import type { MoveType, UnitDefinition } from "../../io/objects/definitions.ts";
import { DataTexture } from "../gl/data-texture.ts";
import type { Device } from "../gl/device.ts";
import type { LoadedModel, ModelFile, ModelLibrary } from "../models/model-library.ts";
import { Repertoire } from "../models/repertoire.ts";
import { STANCE_TAGS } from "../models/sequences.ts";

// A row of `u_unitLooks`, in texels. Each stance of each unit type has one.
/** Model, scale, height above its footing, ring radius. */
export const ROW_BODY = 0;
/** Walk rate, footing, seconds of a swing, seconds from death to removal. */
export const ROW_MOTION = 1;
/** Missile model, missile arc, height of its chest, 0. */
export const ROW_SHOT = 2;
export const ROW_MISSILE_CLIP = 3;
/** Its model's height, radius and span, and 1 for a building. */
export const ROW_BOUNDS = 4;
export const ROW_TINT = 5;
/** A clip for each animation. One that the model lacks has no frames. */
export const ROW_CLIPS = 6;
export const ANIMATION_SLOTS = 16;
export const LOOK_TEXELS = ROW_CLIPS + ANIMATION_SLOTS;
export const STANCE_COUNT = LOOK_STANCE_MASK + 1;

export const FOOTING_GROUND = 0;
export const FOOTING_WATER = 1;
export const FOOTING_AIR = 2;
const FOOTINGS: Partial<Record<MoveType, number>> = {
  float: FOOTING_WATER,
  hover: FOOTING_WATER,
  fly: FOOTING_AIR,
};

export function footingOf(moveType: MoveType): number {
  return FOOTINGS[moveType] ?? FOOTING_GROUND;
}

/** The game's selection circle has this radius at a scale of one. A soldier's is drawn tighter, to keep ranks apart. */
const RING_RADIUS = 36;
const SOLDIER_RING_SHARE = 0.8;
/** A building's ring must show round its walls. */
const LEAST_BUILDING_RING_SHARE = 1.05;
const CHEST_HEIGHT_SHARE = 0.65;

/** A unit type in one stance. */
export interface UnitLook {
  readonly row: number;
  readonly definition: UnitDefinition;
  readonly tags: readonly string[];
  /** It is in its model's second form. */
  readonly isAlternate: boolean;
  readonly model?: LoadedModel;
  readonly missile?: LoadedModel;
  readonly ringRadius: number;
  /** Absent where it has no model. */
  readonly repertoire?: Repertoire;
  /** A bit for each animation whose clip is in its row. */
  baked: number;
}

interface TypeArt {
  readonly definition: UnitDefinition;
  readonly body?: ModelFile;
  readonly missile?: LoadedModel;
}

/** The art of each unit type. A model loads as the game first uses the type, and the rest is made as it is first seen. */
export class UnitLooks {
  /** By unit type. Undefined while it loads. */
  private readonly arts: (TypeArt | undefined)[] = [];
  /** By row. */
  private readonly looks: (UnitLook | undefined)[] = [];
  private readonly table: DataTexture;
  private rows = new Float32Array(0);
  private readonly loads: Promise<void>[] = [];
  private changed = false;

  constructor(
    device: Device,
    private readonly library: ModelLibrary,
    private readonly constants: GameConstants,
  ) {
    this.table = new DataTexture(device, "vec4");
    device.shared.u_unitLooks = this.table.texture;
  }

  /** Starts loading new types. */
  update(unitTypes: readonly UnitDefinition[]): void {
    if (this.arts.length >= unitTypes.length) return;
    const rows = new Float32Array(unitTypes.length * STANCE_COUNT * LOOK_TEXELS * 4);
    rows.set(this.rows);
    this.rows = rows;
    while (this.arts.length < unitTypes.length) {
      const type = this.arts.push(undefined) - 1;
      this.looks.push(...STANCE_TAGS.map(() => undefined));
      this.loads.push(this.load(type, unitTypes[type]));
    }
  }

  async whenLoaded(unitTypes: readonly UnitDefinition[]): Promise<void> {
    this.update(unitTypes);
    await Promise.all(this.loads);
  }

  /** By a pose's look. Undefined while the type loads. */
  lookOf(packedLook: number): UnitLook | undefined {
    const type = packedLook & LOOK_TYPE_MASK;
    const stance = (packedLook >>> LOOK_STANCE_SHIFT) & LOOK_STANCE_MASK;
    return this.looks[type * STANCE_COUNT + stance] ?? this.add(type, stance);
  }

  bake(look: UnitLook, animation: number): void {
    look.baked |= 1 << animation;
    if (!look.model || animation >= ANIMATION_SLOTS) return;
    const clip = this.library.clipOf(look.model.file, animation, look.tags);
    const standsIn = animation === ANIMATION_STAND || animation === ANIMATION_DEATH;
    this.write(look.row, ROW_CLIPS + animation, clip ?? (standsIn ? look.model.stand : [0, 0, 1, 0]));
  }

  upload(): void {
    if (this.changed) this.table.upload(this.rows, this.rows.length / 4);
    this.changed = false;
  }

  private async load(type: number, definition: UnitDefinition): Promise<void> {
    const { library } = this;
    const load = (path?: string) => (path ? library.load(path) : undefined);
    const [body, shot] = await Promise.all([load(definition.model), load(missileOf(definition)?.model)]);
    this.arts[type] = { definition, body, missile: shot && library.formOf(shot, { mustStayVisible: true }) };
    this.lookOf(type);
  }

  private add(type: number, stance: number): UnitLook | undefined {
    const art = this.arts[type];
    if (!art) return undefined;
    const { definition, body, missile } = art;
    const tags = [...definition.animationTags, ...STANCE_TAGS[stance]];
    // A load in a worker's arms is too small to need sketches of its own.
    const formTags = stance === STANCE_ALTERNATE ? tags : definition.animationTags;
    const model = body && this.library.formOf(body, { tags: formTags, mustStayVisible: true });
    const row = type * STANCE_COUNT + stance;
    const look = {
      row,
      definition,
      tags,
      isAlternate: tags.some((tag) => tag.startsWith("alternate")),
      model,
      missile,
      ringRadius: ringRadiusOf(definition, model),
      repertoire:
        body && new Repertoire(body.parts.sequences, tags, (index) => this.library.bake(body, index)),
      baked: 0,
    };
    this.looks[row] = look;
    this.write(row, 0, fixedTexelsOf(look, this.constants));
    this.bake(look, ANIMATION_STAND);
    return look;
  }

  private write(row: number, texel: number, floats: readonly number[]): void {
    this.rows.set(floats, (row * LOOK_TEXELS + texel) * 4);
    this.changed = true;
  }
}

export function missileOf(definition: UnitDefinition): UnitDefinition["weapons"][number]["missile"] {
  return definition.weapons.find((weapon) => weapon.missile)?.missile;
}

/** Above the ground: where its missiles start, and where those aimed at it end. */
export function chestHeightOf({ definition, model }: UnitLook): number {
  return definition.moveHeight + (model?.height ?? 0) * definition.modelScale * CHEST_HEIGHT_SHARE;
}

function ringRadiusOf(
  { isBuilding, selectionScale, modelScale }: UnitDefinition,
  model?: LoadedModel,
): number {
  const radius = RING_RADIUS * selectionScale;
  if (!isBuilding) return radius * SOLDIER_RING_SHARE;
  return Math.max(radius, (model?.radius ?? 0) * modelScale * LEAST_BUILDING_RING_SHARE);
}

function fixedTexelsOf(look: UnitLook, constants: GameConstants): number[] {
  const { definition, model, missile, ringRadius } = look;
  const { modelScale, moveHeight, speed, walkAnimationSpeed, weapons } = definition;
  const walkRate = walkAnimationSpeed > 0 && speed > 0 ? speed / walkAnimationSpeed : 1;
  const swingSeconds = weapons[0] ? weapons[0].damagePoint + weapons[0].backswing : 0;
  const footing = footingOf(definition.moveType);
  return [
    [model?.index ?? 0, modelScale, moveHeight, ringRadius],
    [walkRate, footing, swingSeconds, secondsUntilGone(definition, constants)],
    [missile?.index ?? 0, missileOf(definition)?.arc ?? 0, chestHeightOf(look), 0],
    missile?.stand ?? [0, 0, 1, 0],
    [model?.height ?? 0, model?.radius ?? 0, model?.span ?? 0, Number(definition.isBuilding)],
    definition.tint,
  ].flat();
}
