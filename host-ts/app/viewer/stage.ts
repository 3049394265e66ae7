import { UNIT_CAPACITY } from "../../core/published.ts";
import { setTimeOfDay } from "../../game/clock.ts";
import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileLayer } from "../../io/files/file-layer.ts";
import { FileSystem } from "../../io/files/file-system.ts";
import { loadWorld, type World } from "../../match/load-world.ts";
import { Match } from "../../match/match.ts";
import { BEST_QUALITY } from "../../render/quality.ts";
import type { FrameStats } from "../../render/renderer-types.ts";
import { Camera } from "../../ui/camera/camera.ts";
import { Ground } from "../../ui/terrain/ground.ts";
import { keepWhere } from "../../ui/world/kept.ts";
import type { LooseModel } from "../../ui/world/loose-models.ts";
import { WorldView } from "../../ui/world/world-view.ts";
import { loadBrowserPlatform } from "../core-platform.ts";
import { namedMap } from "../maps/map-choice.ts";
import { WorldCanvas } from "../session/world-canvas.ts";

const EMPTY_MAP = "flat";
const PLAYER = 0;
/** Any widget will do: having one, the model casts a shadow, and has the placeholder if it cannot be read. */
const WIDGET = -1;
/** Towards the south-west, where the sun lights its face. */
const EXHIBIT_FACING = -2.2;
const HOURS = { noon: 12, midnight: 0 };
const NOBODY = new Uint32Array(0);
const NONE_SELECTED = new Uint8Array(UNIT_CAPACITY);

/** An empty match, drawn by the game's own renderer, with one model on show in the middle. */
export class Stage {
  readonly camera = new Camera();
  exhibit?: LooseModel;
  private readonly view: WorldView;
  private readonly ground: Ground;
  private screen?: WorldCanvas;

  static async create(holder: HTMLElement, pack: FileLayer, warn: Warn): Promise<Stage> {
    const base = new FileSystem([pack], warn);
    const [platform, map] = await Promise.all([
      loadBrowserPlatform(),
      namedMap(EMPTY_MAP).open(base, () => {}),
    ]);
    const world = await loadWorld(base, map, warn);
    const match = await Match.start(world, platform, { seed: 1, armyUnits: 0, threads: 0, fog: false });
    return new Stage(holder, world, match, warn);
  }

  private constructor(
    private readonly holder: HTMLElement,
    readonly world: World,
    private readonly match: Match,
    private readonly warn: Warn,
  ) {
    this.view = new WorldView(match.game, PLAYER, this.camera);
    this.view.clock.followsRealTime = true;
    this.ground = new Ground(world.map.terrain, match.game.decks);
    this.setNight(false);
  }

  /** A renderer keeps each model that it has read, so other files need another renderer. */
  async useFiles(files: FileSystem): Promise<void> {
    const { world, match, ground, warn } = this;
    const screen = await WorldCanvas.create({ ...world, files, game: match.game, ground, warn }, () => {});
    this.clear();
    this.screen?.dispose();
    this.screen = screen;
    screen.watch({ lost() {}, restored() {}, failed: (error) => warn(String(error)) });
    this.holder.append(screen.canvas);
  }

  /** Resolves once it can be drawn. */
  async show(art: LooseModel["art"]): Promise<LooseModel> {
    this.clear();
    const exhibit = this.view.models.add({ art, widget: WIDGET, facing: EXHIBIT_FACING, isAbrupt: true });
    exhibit.start = 0;
    this.exhibit = exhibit;
    await this.whenLoaded();
    return exhibit;
  }

  async whenLoaded(): Promise<void> {
    await this.screen?.renderer.whenLoaded(this.view);
  }

  clear(): void {
    if (this.exhibit) this.view.models.remove(this.exhibit);
    this.exhibit = undefined;
  }

  setNight(isNight: boolean): void {
    setTimeOfDay(this.match.game, isNight ? HOURS.midnight : HOURS.noon);
  }

  /** The match never ticks; `seconds` stands in for its clock. */
  draw(seconds: number): FrameStats | undefined {
    const { screen, camera, view, holder } = this;
    if (!screen || screen.isLost) return undefined;
    Object.assign(camera.viewport, { width: holder.clientWidth || 1, height: holder.clientHeight || 1 });
    camera.update();
    const ratio = Math.min(devicePixelRatio, BEST_QUALITY.mostPixelRatio);
    const [width, height] = [camera.viewport.width, camera.viewport.height].map((side) =>
      Math.round(side * ratio),
    );
    const { canvas } = screen;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (seconds < view.clock.drawn) this.sweepUp();
    view.update(seconds, 1, NOBODY);
    return screen.renderer.draw({
      camera,
      alpha: 1,
      world: view,
      localPlayer: PLAYER,
      selected: NONE_SELECTED,
      hovered: 0,
      showAllBars: false,
      markers: [],
      seconds,
      quality: BEST_QUALITY,
    });
  }

  /** What the model's events have left belongs to a time that has been taken back. */
  private sweepUp(): void {
    this.view.splats.brief.length = 0;
    keepWhere(this.view.models.all, (model) => model === this.exhibit);
  }
}
