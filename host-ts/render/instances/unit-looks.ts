import { secondsUntilGone } from "../../game/combat/corpses.ts";
import type { GameConstants } from "../../io/objects/constants.ts";
import type { MoveType, UnitDefinition } from "../../io/objects/definitions.ts";
import { DataTexture } from "../gl/data-texture.ts";
import type { Device } from "../gl/device.ts";
import type { LoadedModel, ModelLibrary } from "../models/model-library.ts";

/**
 * A unit type's row of `u_unitLooks`:
 * model, scale, height above its footing, ring radius;
 * walk rate, footing, seconds of a swing, seconds from death to removal;
 * missile model, missile arc, height of its chest, 0.
 */
export const LOOK_TEXELS = 3;

export const FOOTING_GROUND = 0;
export const FOOTING_WATER = 1;
export const FOOTING_AIR = 2;
const FOOTINGS: Partial<Record<MoveType, number>> = {
  float: FOOTING_WATER,
  hover: FOOTING_WATER,
  fly: FOOTING_AIR,
};

/** The game's selection circle has this radius at a scale of one. */
const RING_RADIUS = 36;
const CHEST_HEIGHT_SHARE = 0.65;

export interface UnitLook {
  readonly definition: UnitDefinition;
  readonly model?: LoadedModel;
  readonly missile?: LoadedModel;
  readonly ringRadius: number;
}

/** The art of each unit type, loaded as the game first uses the type. */
export class UnitLooks {
  /** By unit type. Undefined while it loads. */
  readonly looks: (UnitLook | undefined)[] = [];
  private readonly table: DataTexture;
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

  /** Starts loading new types, and uploads those that have finished. */
  update(unitTypes: readonly UnitDefinition[]): void {
    while (this.looks.length < unitTypes.length) {
      const type = this.looks.push(undefined) - 1;
      this.loads.push(this.load(type, unitTypes[type]));
    }
    if (!this.changed) return;
    this.changed = false;
    const rows = new Float32Array(this.looks.length * LOOK_TEXELS * 4);
    this.looks.forEach((look, type) => {
      if (look) rows.set(rowOf(look, this.constants), type * LOOK_TEXELS * 4);
    });
    this.table.upload(rows, rows.length / 4);
  }

  async whenLoaded(unitTypes: readonly UnitDefinition[]): Promise<void> {
    this.update(unitTypes);
    await Promise.all(this.loads);
  }

  private async load(type: number, definition: UnitDefinition): Promise<void> {
    const load = (path?: string) => (path ? this.library.load(path, { mustStayVisible: true }) : undefined);
    const [model, missile] = await Promise.all([load(definition.model), load(missileOf(definition)?.model)]);
    this.looks[type] = { definition, model, missile, ringRadius: RING_RADIUS * definition.selectionScale };
    this.changed = true;
  }
}

function missileOf(definition: UnitDefinition): UnitDefinition["weapons"][number]["missile"] {
  return definition.weapons.find((weapon) => weapon.missile)?.missile;
}

function rowOf({ definition, model, missile, ringRadius }: UnitLook, constants: GameConstants): number[] {
  const { modelScale, moveHeight, speed, walkAnimationSpeed, weapons } = definition;
  const walkRate = walkAnimationSpeed > 0 && speed > 0 ? speed / walkAnimationSpeed : 1;
  const swingSeconds = weapons[0] ? weapons[0].damagePoint + weapons[0].backswing : 0;
  const chestHeight = moveHeight + (model?.height ?? 0) * modelScale * CHEST_HEIGHT_SHARE;
  return [
    [model?.index ?? 0, modelScale, moveHeight, ringRadius],
    [
      walkRate,
      FOOTINGS[definition.moveType] ?? FOOTING_GROUND,
      swingSeconds,
      secondsUntilGone(definition, constants),
    ],
    [missile?.index ?? 0, missileOf(definition)?.arc ?? 0, chestHeight, 0],
  ].flat();
}
