import { vec3 } from "gl-matrix";
import { SplatTables } from "../io/tables/splat-tables.ts";
import type { Camera } from "../ui/camera/camera.ts";
import type { WorldShapes } from "../ui/world/pick-shapes.ts";
import { circleRadiusOf } from "../ui/world/prop-circles.ts";
import type { WorldView } from "../ui/world/world-view.ts";
import { Daylight } from "./daylight.ts";
import { BeamPass } from "./effects/beam-pass.ts";
import { CellPass } from "./effects/cell-pass.ts";
import { EFFECT_CALLS, Effects } from "./effects/effects.ts";
import { TextPass } from "./effects/text-pass.ts";
import { MOST_DRAW_CALLS, triangleBudget } from "./frame-budget.ts";
import { Device } from "./gl/device.ts";
import { Culling } from "./instances/culling.ts";
import { DrawList, type Run } from "./instances/draw-list.ts";
import { ENTRY_HOVERED, type WordList } from "./instances/entries.ts";
import { Footings } from "./instances/footings.ts";
import { LooseArts } from "./instances/loose-arts.ts";
import { LoosePlacing } from "./instances/loose-placing.ts";
import { PlacingPass } from "./instances/placing-pass.ts";
import { Scenery } from "./instances/scenery.ts";
import { UnitLooks } from "./instances/unit-looks.ts";
import { MarkPass, TRIANGLES_PER_MARK, WIDE_RING_SQUARES } from "./marks/mark-pass.ts";
import { MOST_MARKERS } from "./marks/mark-shaders.ts";
import { OverlayPass } from "./marks/overlay-pass.ts";
import { ModelLibrary } from "./models/model-library.ts";
import { ModelPass } from "./models/model-pass.ts";
import { SKETCH_TRIANGLES } from "./models/sketch.ts";
import { ArtFiles } from "./pictures.ts";
import type { Frame, FrameStats, Renderer, Scene } from "./renderer-types.ts";
import { FILTER_TRIANGLES, FilterPass } from "./sky/filter-pass.ts";
import { WeatherPass } from "./sky/weather-pass.ts";
import { BackdropPass } from "./terrain/backdrop-pass.ts";
import { BlightMap } from "./terrain/blight-map.ts";
import { Dents } from "./terrain/dents.ts";
import { FogMap } from "./terrain/fog-map.ts";
import { createGroundUniforms, uploadDents } from "./terrain/ground-textures.ts";
import { type Landscape, loadLandscape } from "./terrain/landscape.ts";
import { LightMap } from "./terrain/light-map.ts";
import { MOST_TERRAIN_CALLS } from "./terrain/terrain-chunks.ts";
import { TerrainPass } from "./terrain/terrain-pass.ts";
import { ViewVolume } from "./view-volume.ts";

export type { Frame, FrameStats, Renderer, Scene } from "./renderer-types.ts";

/** Placing, water, wall, mist, both kinds of ring, cells, beams, weather, bars, markers, lines, texts and the filter. */
const SINGLE_CALLS = 14;
/** Each sketch level and its shadow, and the shadow of the full models. */
const SKETCH_CALLS = 2 * SKETCH_TRIANGLES.length + 1;
const FULL_MODEL_CALLS = MOST_DRAW_CALLS - SINGLE_CALLS - SKETCH_CALLS - EFFECT_CALLS - MOST_TERRAIN_CALLS;
const PLACING_TRIANGLES = 1;
const ITEM_RING_RADIUS = 42;

/** How much of the loading is done after the ground's art, and after the scenery. */
const GROUND_PROGRESS = 0.15;
const SCENERY_PROGRESS = 0.75;

export async function createRenderer(
  canvas: HTMLCanvasElement,
  scene: Scene,
  onProgress: (fraction: number) => void = () => {},
): Promise<Renderer> {
  const gl = canvas.getContext("webgl2", { alpha: false, powerPreference: "high-performance" });
  if (!gl) throw new Error("this browser cannot draw with WebGL2");
  const device = new Device(gl);
  try {
    const files = new ArtFiles(scene.files, scene.warn, (kind, path) =>
      scene.game.missing.report(kind, path),
    );
    const landscape = await loadLandscape(scene, files);
    onProgress(GROUND_PROGRESS);
    const library = new ModelLibrary(device, files);
    const scenery = await Scenery.load(scene, files, library, (fraction) =>
      onProgress(GROUND_PROGRESS + fraction * (SCENERY_PROGRESS - GROUND_PROGRESS)),
    );
    const tables = await SplatTables.load(scene.files);
    const renderer = new SceneRenderer(device, scene, landscape, files, library, scenery, tables);
    await renderer.whenLoaded();
    onProgress(1);
    return renderer;
  } catch (error) {
    device.dispose();
    throw error;
  }
}

/** Runs the passes in order. */
class SceneRenderer implements Renderer {
  readonly shapes: WorldShapes;
  private readonly view = new ViewVolume();
  private readonly list = new DrawList();
  private readonly daylight: Daylight;
  private readonly light: LightMap;
  private readonly culling: Culling;
  private readonly unitLooks: UnitLooks;
  private readonly placing: PlacingPass;
  private readonly models: ModelPass;
  private readonly terrain: TerrainPass;
  private readonly backdrop: BackdropPass;
  private readonly marks: MarkPass;
  private readonly overlay: OverlayPass;
  private readonly loose: LoosePlacing;
  private readonly blight: BlightMap;
  private readonly dents: Dents;
  private readonly fog: FogMap;
  private readonly cells: CellPass;
  private readonly effects: Effects;
  private readonly beams: BeamPass;
  private readonly texts: TextPass;
  private readonly weather: WeatherPass;
  private readonly filter: FilterPass;

  constructor(
    private readonly device: Device,
    private readonly scene: Scene,
    landscape: Landscape,
    files: ArtFiles,
    private readonly library: ModelLibrary,
    private readonly scenery: Scenery,
    tables: SplatTables,
  ) {
    this.daylight = new Daylight(scene.map);
    Object.assign(device.shared, createGroundUniforms(device, landscape), this.daylight.uniforms);
    this.light = new LightMap(device, scene.ground, scenery.canopies);
    this.culling = new Culling(scene.game, scene.ground, this.view, this.list);
    this.unitLooks = new UnitLooks(device, library, scene.game.constants);
    this.placing = new PlacingPass(device, scene.game);
    this.models = new ModelPass(device, library, this.list);
    this.terrain = new TerrainPass(device, landscape);
    this.backdrop = new BackdropPass(device, landscape);
    this.marks = new MarkPass(device);
    this.overlay = new OverlayPass(device);
    const { unitLooks: looks, view } = this;
    this.effects = new Effects(device, scene, { files, tables, library, scenery, looks, view });
    const footings = new Footings(landscape);
    const loose = new LoosePlacing(
      scene,
      footings,
      new LooseArts(library),
      looks,
      view,
      this.list,
      this.effects.models,
    );
    this.loose = loose;
    this.blight = new BlightMap(device, scene);
    this.dents = new Dents(scene.ground);
    this.fog = new FogMap(device, scene.game.fog);
    this.cells = new CellPass(device);
    this.beams = new BeamPass(device, loose);
    this.texts = new TextPass(device, scene, view);
    this.weather = new WeatherPass(device, files, this.view);
    this.filter = new FilterPass(device, files);
    this.shapes = {
      ofUnit: (look) => this.unitLooks.lookOf(look)?.model?.shape,
      footingAt: (x, y, moveType) => footings.heightAt(x, y, moveType),
      get destructables() {
        return scenery.targets;
      },
      get items() {
        return loose.items;
      },
      get memories() {
        return loose.memories;
      },
    };
  }

  draw(frame: Frame): FrameStats {
    const { device, models, terrain, marks } = this;
    const { gl } = device;
    device.drawCalls = 0;
    device.triangles = 0;
    this.unitLooks.update(this.scene.game.unitTypes);
    this.scenery.update(this.light, frame.world.clock.drawn);
    this.followLand(frame.world);
    this.blight.update();
    this.fog.update(frame.seconds);
    this.lookThrough(frame.camera, frame.seconds);
    const drawn = this.chooseWhatToDraw(frame);
    const rings = this.appendEntries(this.culling.rings);
    const wideRings = this.appendEntries(this.culling.wideRings);
    const bars = this.appendEntries(this.culling.bars);

    this.unitLooks.upload();
    device.shared.u_hasWind = frame.quality.sway;
    this.placing.place(this.list.entries, this.scenery, this.loose.records, frame);
    models.drawShadows(frame.quality.shadows);
    device.drawInto(null, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    // Models first, as the ground has the costliest pixels and they hide many.
    models.drawSolid();
    terrain.drawGround(frame.world.land);
    this.effects.drawSplats();
    this.backdrop.draw(frame.camera, frame.world.sky.model);
    terrain.drawWater(frame.world.land);
    marks.drawRings(rings, 1);
    marks.drawRings(wideRings, WIDE_RING_SQUARES);
    this.cells.draw();
    models.drawTranslucent();
    this.effects.drawParticles();
    this.beams.draw();
    this.weather.draw();
    this.overlay.drawLines();
    marks.drawMarkers(frame);
    marks.drawBars(bars, frame);
    this.texts.draw();
    this.filter.draw(frame);
    return { drawCalls: device.drawCalls, triangles: device.triangles, ...drawn };
  }

  async whenLoaded(world?: WorldView): Promise<void> {
    await this.unitLooks.whenLoaded(this.scene.game.unitTypes);
    await this.scenery.whenLoaded();
    if (!world) return;
    await this.loose.whenLoaded(world.models);
    await this.effects.whenLoaded(world.splats);
    await this.terrain.whenLoaded(world.land);
    await this.weather.whenLoaded(world.sky.weather);
    await this.filter.whenLoaded(world.sky.filter);
  }

  dispose(): void {
    this.device.dispose();
  }

  private followLand(world: WorldView): void {
    const { device, scene, dents, daylight } = this;
    daylight.update(scene.game, world);
    Object.assign(device.shared, daylight.uniforms);
    device.shared.u_hidesBounds = world.land.hidesBounds;
    uploadDents(device, scene.ground, dents, dents.update(world.land.deformations, world.clock.drawn));
  }

  private lookThrough(camera: Camera, seconds: number): void {
    const { gl, shared } = this.device;
    this.view.update(camera.viewProjection);
    Object.assign(shared, {
      u_viewProjection: camera.viewProjection,
      u_eye: camera.eye,
      u_towardsCamera: [...vec3.negate([0, 0, 0], camera.forward), ...camera.right, ...camera.up],
      u_cameraDistance: camera.distance,
      u_focalPixels: camera.focalPixels,
      u_viewportPixels: [gl.drawingBufferWidth, gl.drawingBufferHeight],
      u_pixelRatio: gl.drawingBufferHeight / camera.viewport.height,
      u_seconds: seconds,
    });
  }

  /** Models get the triangles that everything else leaves. */
  private chooseWhatToDraw(frame: Frame): Omit<FrameStats, "drawCalls" | "triangles"> {
    const { culling, list, loose, scenery } = this;
    list.begin(this.library.models);
    loose.begin(frame);
    this.effects.begin(frame);
    const units = culling.addUnits(frame, this.unitLooks, loose);
    const missiles = culling.addMissiles(frame, this.unitLooks);
    loose.addModels(frame);
    culling.addScenery(frame, scenery.pieces, scenery.pieceOf(frame.hovered));
    if (frame.hovered < 0) this.ringHoveredProp(frame.hovered);
    const marks =
      culling.rings.length + culling.wideRings.length * WIDE_RING_SQUARES ** 2 + culling.bars.length;
    const others =
      this.terrain.cull(this.view, frame) +
      this.backdrop.triangles +
      this.overlay.upload(frame.overlay) +
      this.cells.prepare(frame) +
      this.effects.prepare(frame) +
      this.beams.prepare(frame) +
      this.texts.prepare(frame) +
      this.weather.prepare(frame) +
      FILTER_TRIANGLES +
      (marks + MOST_MARKERS) * TRIANGLES_PER_MARK +
      PLACING_TRIANGLES;
    const triangles = triangleBudget(units) - others;
    const things = list.finish({ triangles, drawCalls: FULL_MODEL_CALLS }, frame.quality.triangleShare);
    const unitsDrawn = Math.min(units, things);
    const missilesDrawn = Math.min(missiles, things - unitsDrawn);
    const looseDrawn = Math.min(loose.listed, things - unitsDrawn - missilesDrawn);
    return {
      unitsDrawn,
      missilesDrawn,
      looseDrawn,
      particlesDrawn: this.effects.particleCount,
      sceneryDrawn: things - unitsDrawn - missilesDrawn - looseDrawn,
    };
  }

  private ringHoveredProp(widget: number): void {
    const { game, objects } = this.scene;
    const destructable = game.destructables.get(widget);
    const place = destructable ?? this.loose.items.find((item) => item.widget === widget);
    if (!place) return;
    const radius = destructable ? circleRadiusOf(objects, destructable.definition.id) : ITEM_RING_RADIUS;
    this.culling.wideRings.push(this.loose.addRing(place.x, place.y, radius) | ENTRY_HOVERED);
  }

  /** Marks are placed like models, by entries after theirs. */
  private appendEntries(marks: WordList): Run {
    const { entries } = this.list;
    const first = entries.length;
    entries.resize(first + marks.length).words.set(marks.words.subarray(0, marks.length), first);
    return { first, count: marks.length };
  }
}
