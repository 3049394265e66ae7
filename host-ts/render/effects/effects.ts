import type { SplatTables } from "../../io/tables/splat-tables.ts";
import type { Splats } from "../../ui/world/splats.ts";
import type { Device } from "../gl/device.ts";
import type { Scenery } from "../instances/scenery.ts";
import type { UnitLooks } from "../instances/unit-looks.ts";
import type { ModelLibrary } from "../models/model-library.ts";
import type { ArtFiles } from "../pictures.ts";
import type { Frame, Scene } from "../renderer-types.ts";
import type { ViewVolume } from "../view-volume.ts";
import { Emission } from "./emission.ts";
import { EmittingMissiles } from "./emitting-missiles.ts";
import { EmittingModels } from "./emitting-models.ts";
import { EmittingScenery } from "./emitting-scenery.ts";
import { ModelEvents } from "./model-events.ts";
import { PARTICLE_CALLS, ParticlePass, TRIANGLES_PER_PARTICLE } from "./particle-pass.ts";
import { SplatArts } from "./splat-arts.ts";
import { SPLAT_CALLS, SplatPass } from "./splat-pass.ts";
import { SpriteArray } from "./sprite-array.ts";

export const EFFECT_CALLS = PARTICLE_CALLS + SPLAT_CALLS;

interface Sources {
  readonly files: ArtFiles;
  readonly tables: SplatTables;
  readonly library: ModelLibrary;
  readonly scenery: Scenery;
  readonly looks: UnitLooks;
  readonly view: ViewVolume;
}

/** Particles, ribbons, event objects and splats, as the renderer sees them. */
export class Effects {
  /** To be told of each unit and loose model, between `begin` and `prepare`. */
  readonly models: EmittingModels;
  private readonly emission: Emission;
  private readonly events: ModelEvents;
  private readonly missiles: EmittingMissiles;
  private readonly scenery: EmittingScenery;
  private readonly particles: ParticlePass;
  private readonly splatArts: SplatArts;
  private readonly splats: SplatPass;

  constructor(
    device: Device,
    { game, ground }: Scene,
    { files, tables, library, scenery, looks, view }: Sources,
  ) {
    const sprites = new SpriteArray(device);
    this.splatArts = new SplatArts(files, tables);
    this.splats = new SplatPass(device, ground, view, this.splatArts, sprites);
    this.events = new ModelEvents(tables, this.splatArts, files, ground);
    this.emission = new Emission(this.events.raise);
    this.models = new EmittingModels(game, library.models, this.emission);
    this.missiles = new EmittingMissiles(game, ground, looks, view, this.emission);
    this.scenery = new EmittingScenery(scenery, library, view, this.emission);
    this.particles = new ParticlePass(device, this.emission.store, sprites);
  }

  get particleCount(): number {
    return this.emission.store.count;
  }

  whenLoaded({ lasting, brief }: Splats): Promise<void> {
    for (const { kind, art } of [...lasting, ...brief]) this.splatArts.of(kind, art);
    return this.splatArts.whenLoaded();
  }

  begin({ world, quality, alpha }: Frame): void {
    this.events.begin(world);
    this.emission.begin(world.clock.drawn, quality.particleShare);
    this.emission.stride.teamColors = world.teamColors;
    this.models.alpha = alpha;
  }

  /** Returns the triangles that they will take. */
  prepare(frame: Frame): number {
    this.scenery.add(frame);
    this.missiles.add(frame);
    return this.particleCount * TRIANGLES_PER_PARTICLE + this.splats.prepare(frame);
  }

  drawSplats(): void {
    this.splats.draw();
  }

  drawParticles(): void {
    this.particles.draw(this.emission.stride.now);
  }
}
