import {
  readWeatherTable,
  WEATHER_SHAPES,
  WEATHER_TABLE,
  type WeatherKind,
} from "../../io/tables/weather-table.ts";
import type { WeatherEffect } from "../../ui/sky/weather.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { InstanceBuffer } from "../gl/instance-buffer.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Frame } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import { patchesInView } from "./weather-patches.ts";
import {
  PATCH_ATTRIBUTES,
  PATCH_PARTICLES,
  PATCH_SIDE,
  WEATHER_FRAGMENT,
  WEATHER_VERTEX,
} from "./weather-shaders.ts";

const MOST_PATCHES = 1024;
const PATCH_TRIANGLES = 2 * PATCH_PARTICLES;
/** The count of lives wraps, so that a float holds it finely on a page that is open for days. */
const MOST_LIVES = 4096;
/** Premultiplied, so that one call both covers and adds light. */
const IN_THE_AIR: DrawState = { blending: "premultiplied", depthTest: true, depthWrite: false };

/** Draws all weather in one call. */
export class WeatherPass {
  /** Compiled on first use, since most maps have no weather. */
  private program?: Program;
  private readonly patches: InstanceBuffer;
  private kinds?: ReadonlyMap<string, WeatherKind>;
  private loading?: Promise<void>;

  constructor(
    private readonly device: Device,
    private readonly files: ArtFiles,
    private readonly view: ViewVolume,
  ) {
    this.patches = new InstanceBuffer(device, PATCH_ATTRIBUTES, MOST_PATCHES);
  }

  async whenLoaded(effects: readonly WeatherEffect[]): Promise<void> {
    if (effects.length === 0) return;
    this.loading ??= this.files.read(WEATHER_TABLE, readWeatherTable).then((kinds) => {
      this.kinds = kinds;
    });
    await this.loading;
  }

  /** Returns the triangles that it will take. */
  prepare(frame: Frame): number {
    const { weather } = frame.world.sky;
    this.patches.count = 0;
    if (!this.loading) void this.whenLoaded(weather);
    if (!this.kinds || !frame.quality.weather) return 0;
    for (const [index, effect] of weather.entries()) {
      const kind = this.kinds.get(effect.id);
      if (!kind) this.files.report(`weather ${effect.id}: not in ${WEATHER_TABLE}, so it is not shown`);
      else if (effect.isEnabled) this.addPatches(frame, effect, kind, index);
    }
    return this.patches.count * PATCH_TRIANGLES;
  }

  draw(): void {
    if (this.patches.count === 0) return;
    this.program ??= this.device.createProgram(WEATHER_VERTEX, WEATHER_FRAGMENT);
    this.device.use(this.program, IN_THE_AIR);
    this.patches.draw(PATCH_TRIANGLES);
  }

  private addPatches(
    { camera, seconds }: Frame,
    { area }: WeatherEffect,
    kind: WeatherKind,
    seed: number,
  ): void {
    const grid = patchesInView(kind, area, camera);
    const { scale, patchSize } = grid;
    // From afar there are fewer particles, so each is larger.
    const travel = kind.travel.map((length) => length * scale);
    const sizes = [kind.width, kind.length, kind.height, kind.wander].map((length) => length * scale);
    const record = [
      ...[0, 0, kind.spacing * scale, WEATHER_SHAPES.indexOf(kind.shape)],
      ...[area.minX, area.minY, area.maxX, area.maxY],
      ...kind.color,
      ...[...travel, (seconds / kind.seconds) % MOST_LIVES],
      ...sizes,
      ...[Number(kind.glows), seed * MOST_LIVES, 0, 0],
    ];
    const radius = patchSize + Math.hypot(...travel) + Math.hypot(...sizes);
    for (let y = grid.minY; y <= grid.maxY; y++) {
      for (let x = grid.minX; x <= grid.maxX; x++) {
        if (!this.view.touchesSphere((x + 0.5) * patchSize, (y + 0.5) * patchSize, camera.target[2], radius))
          continue;
        record[0] = x * PATCH_SIDE;
        record[1] = y * PATCH_SIDE;
        this.patches.push(record);
      }
    }
  }
}
