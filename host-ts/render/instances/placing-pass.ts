import { FLIGHT_WORDS, POSE_WORDS, type PublishedTick } from "../../core/published.ts";
import type { GameView } from "../../game/game-view.ts";
import { TEAM_COLOR_COUNT, type TeamColors } from "../../ui/player-colors.ts";
import { DATA_TEXTURE_WIDTH, DataTexture } from "../gl/data-texture.ts";
import type { Device, DrawState, Program } from "../gl/device.ts";
import { FULL_SCREEN_VERTEX } from "../gl/glsl.ts";
import type { Frame } from "../renderer-types.ts";
import type { WordList } from "./entries.ts";
import { INSTANCE_TEXELS } from "./instance-glsl.ts";
import { LOOSE_TEXELS, type LooseRecords } from "./loose-records.ts";
import { PLACING_FRAGMENT } from "./placing-shader.ts";
import type { Scenery } from "./scenery.ts";

const OVERWRITE: DrawState = { blending: "off", depthTest: false, depthWrite: false };

/** Pure team colours would clip in the sun and lose their shading, so their range is narrowed. */
function paletteOf(colors: TeamColors): number[] {
  return Array.from({ length: TEAM_COLOR_COUNT }, (_, player) =>
    colors.of(player).map((channel) => 0.09 + (0.7 * channel) / 255),
  ).flat();
}

/** A copy on the GPU of one published tick's poses. */
class PoseTexture extends DataTexture {
  private source?: PublishedTick;
  private tick = -1;

  holds(published: PublishedTick): boolean {
    return this.source === published && this.tick === published.tick;
  }

  /** Returns true if it had to upload. */
  hold(published: PublishedTick): boolean {
    if (this.holds(published)) return false;
    this.source = published;
    this.tick = published.tick;
    this.upload(published.poseWords, (published.slotCount * POSE_WORDS) / 4);
    return true;
  }
}

/**
 * Works out on the GPU where each listed thing is between two ticks, and which animation frame it shows.
 * Done once per thing here, it need not be done for every vertex of the model and of its shadow.
 */
export class PlacingPass {
  private readonly program: Program;
  private readonly entries: DataTexture;
  private readonly flights: DataTexture;
  private readonly scenery: DataTexture;
  private readonly loose: DataTexture;
  private readonly instances: DataTexture;
  private readonly framebuffer: WebGLFramebuffer;
  private current: PoseTexture;
  private previous: PoseTexture;
  private palette: number[] = [];
  private paletteVersion = -1;
  private sceneryVersion = -1;

  constructor(
    private readonly device: Device,
    private readonly game: GameView,
  ) {
    this.program = device.createProgram(FULL_SCREEN_VERTEX, PLACING_FRAGMENT);
    this.entries = new DataTexture(device, "uint");
    this.flights = new DataTexture(device, "uvec4");
    this.scenery = new DataTexture(device, "vec4");
    this.loose = new DataTexture(device, "vec4");
    this.instances = new DataTexture(device, "uvec4");
    this.current = new PoseTexture(device, "uvec4");
    this.previous = new PoseTexture(device, "uvec4");
    this.framebuffer = device.createFramebuffer(this.instances.texture);
    device.shared.u_instances = this.instances.texture;
  }

  /** Fills `u_instances`, in the order of the entries. */
  place(entries: WordList, scenery: Scenery, loose: LooseRecords, { alpha, world }: Frame): void {
    if (entries.length === 0) return;
    const { device } = this;
    const { current, previous } = this.game;
    if (world.teamColors.version !== this.paletteVersion) this.palette = paletteOf(world.teamColors);
    this.paletteVersion = world.teamColors.version;
    this.uploadTicks(previous, current);
    if (scenery.version !== this.sceneryVersion)
      this.scenery.upload(scenery.pieces, scenery.pieces.length / 4);
    this.sceneryVersion = scenery.version;
    this.loose.upload(loose.floats, loose.count * LOOSE_TEXELS);
    this.entries.upload(entries.words, entries.length);
    const texels = entries.length * INSTANCE_TEXELS;
    this.instances.reserve(texels);
    device.drawInto(this.framebuffer, DATA_TEXTURE_WIDTH, Math.ceil(texels / DATA_TEXTURE_WIDTH));
    device.use(this.program, OVERWRITE, {
      u_entries: this.entries.texture,
      u_entryCount: entries.length,
      u_poses: this.current.texture,
      u_previousPoses: this.previous.texture,
      u_previousSlotCount: previous.slotCount,
      u_flights: this.flights.texture,
      u_scenery: this.scenery.texture,
      u_loose: this.loose.texture,
      u_teamColors: this.palette,
      u_tick: current.tick,
      u_ticksBehind: (1 - alpha) * (current.tick - previous.tick),
      u_alpha: alpha,
    });
    device.drawTriangles(1);
  }

  /** Straight from shared memory, and each tick once: what was current becomes previous where it lies. */
  private uploadTicks(previous: PublishedTick, current: PublishedTick): void {
    if (previous !== current && this.current.holds(previous)) {
      [this.previous, this.current] = [this.current, this.previous];
    }
    this.previous.hold(previous);
    if (this.current.hold(current))
      this.flights.upload(current.flightWords, (current.flightCount * FLIGHT_WORDS) / 4);
  }
}
