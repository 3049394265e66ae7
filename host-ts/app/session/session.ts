import type { CorePlatform } from "../../core/platform.ts";
import { TICKS_PER_SECOND, UNIT_CAPACITY } from "../../core/published.ts";
import type { Command, InputValue } from "../../game/commands.ts";
import { Hook } from "../../game/hook.ts";
import type { Warn } from "../../io/bytes/input-error.ts";
import type { FileSystem } from "../../io/files/file-system.ts";
import { isBuiltInMission } from "../../io/map/built-in.ts";
import type { World } from "../../match/load-world.ts";
import type { LobbyOptions } from "../../match/lobby.ts";
import { Match, type MatchOptions } from "../../match/match.ts";
import { RealTimeDriver } from "../../match/real-time.ts";
import { minimapLayers } from "../../render/minimap-image.ts";
import type { Quality } from "../../render/quality.ts";
import type { FrameStats, Renderer } from "../../render/renderer-types.ts";
import { CameraDirector } from "../../ui/camera/camera-director.ts";
import { PLAYING_DISTANCE, viewOfBase, viewOfStart } from "../../ui/camera/home-view.ts";
import { OpeningShot } from "../../ui/camera/opening-shot.ts";
import { Controls } from "../../ui/controls/controls.ts";
import { Hud, loadConsole } from "../../ui/hud/hud.ts";
import type { TerrainPicture } from "../../ui/hud/minimap-picture.ts";
import { addScriptPanels } from "../../ui/hud/script/script-panels.ts";
import type { GroundOverlay } from "../../ui/overlays/overlay.ts";
import { weatherOfMap } from "../../ui/sky/weather.ts";
import { FramesView } from "../../ui/stage/frames/frames-view.ts";
import { INPUTS } from "../../ui/stage/script-input.ts";
import { Ground } from "../../ui/terrain/ground.ts";
import { playableArea } from "../../ui/terrain/map-areas.ts";
import { WorldView } from "../../ui/world/world-view.ts";
import { describeError } from "../browser/dom.ts";
import { hideMessage, showError } from "../browser/message.ts";
import { FrameOverlay } from "../frame-overlay/frame-overlay.ts";
import { isMelee } from "../hud/panel.ts";
import { seatingOf } from "./seating.ts";
import { WorldCanvas } from "./world-canvas.ts";

/** The two sides of a battle. */
export const OWN_ARMY = 0;
export const ENEMY_ARMY = 1;

const NOBODY_SELECTED = new Uint8Array(UNIT_CAPACITY);

const NOTHING_DRAWN: FrameStats = {
  drawCalls: 0,
  triangles: 0,
  unitsDrawn: 0,
  missilesDrawn: 0,
  looseDrawn: 0,
  sceneryDrawn: 0,
  particlesDrawn: 0,
};

export interface MatchSettings
  extends LobbyOptions,
    Pick<MatchOptions, "massScale" | "gameCaches" | "openChapters"> {
  readonly seed: number;
  readonly armyUnits: number;
  readonly threads: number;
  readonly fog?: boolean;
}

/** A stored match, in place of a new one. */
export interface Resumption {
  readonly isReplay: boolean;
  openWorld(base: FileSystem): Promise<World>;
  openMatch(world: World, platform: CorePlatform, threads: number): Promise<Match>;
}

interface SessionSetup {
  readonly resumption?: Resumption;
  readonly world: World;
  readonly platform: CorePlatform;
  readonly settings: MatchSettings;
  readonly isBuiltIn: boolean;
  readonly warn: Warn;
  /** The share of the art that is ready. */
  onProgress(fraction: number): void;
}

/** One match on the page. It has a canvas of its own, so that it can load while another is still shown. */
export class Session {
  readonly world: World;
  readonly settings: MatchSettings;
  /** The person at the page. */
  readonly player: number;
  /** The map's script says what is played: it is no battle, and none of our own open fields. */
  readonly isScenario: boolean;
  /** It is watched, so nothing that happens in it is the player's doing. */
  readonly isReplay: boolean;
  /** Just before it is disposed of. */
  readonly ending = new Hook<[]>();
  /** The match has stopped for good, and the player has been told. */
  readonly failed = new Hook<[error: unknown]>();
  readonly controls: Controls;
  readonly worldView: WorldView;
  readonly hud: Hud;
  private readonly scriptFrames?: FramesView;
  private readonly openingShot?: OpeningShot;
  private readonly director?: CameraDirector;
  readonly driver: RealTimeDriver;
  overlay?: GroundOverlay;
  private running = false;
  private lastQuality?: Quality;

  static async start(setup: SessionSetup): Promise<Session> {
    const { world, warn } = setup;
    const seating = seatingOf(world, setup.settings);
    const match = await (setup.resumption?.openMatch(world, setup.platform, setup.settings.threads) ??
      Match.start(world, setup.platform, { ...setup.settings, ...seating }));
    let surface: WorldCanvas | undefined;
    try {
      const ground = new Ground(world.map.terrain, match.game.decks);
      const scene = { ...world, game: match.game, ground, stage: match.script?.stage, warn };
      surface = await WorldCanvas.create(scene, setup.onProgress);
      const minimap = await minimapLayers(world, match.game.destructables.made.values());
      const ui = await FrameOverlay.create(surface.canvas, world.files, warn);
      await loadConsole(ui.fdf, ui.skins, match.game.players[seating.viewer].race);
      return new Session(setup, match, surface, ground, minimap, ui);
    } catch (error) {
      surface?.dispose();
      match.dispose();
      throw error;
    }
  }

  private constructor(
    { world, settings, isBuiltIn, resumption }: SessionSetup,
    readonly match: Match,
    readonly surface: WorldCanvas,
    readonly ground: Ground,
    minimap: TerrainPicture,
    readonly ui: FrameOverlay,
  ) {
    this.world = world;
    this.settings = settings;
    this.isReplay = resumption?.isReplay ?? false;
    this.isScenario =
      match.script !== undefined &&
      settings.armyUnits === 0 &&
      (!isBuiltIn || isBuiltInMission(world.sources.map.name));
    this.player = match.game.fog.viewer ?? OWN_ARMY;
    this.controls = new Controls({
      game: match.game,
      player: this.player,
      ground,
      stage: match.script?.stage,
      bounds: playableArea(world.map),
      submit: (command) => match.submit(command),
    });
    this.controls.picker.shapes = surface.renderer.shapes;
    this.controls.selection.isOnlooker = this.isReplay;
    this.worldView = new WorldView(match.game, this.player, this.controls.rig.camera, match.script?.stage);
    this.controls.picker.guises = this.worldView.guises;
    if (!match.script) this.worldView.sky.weather = weatherOfMap(world.map);
    this.controls.rig.resize(window.innerWidth, window.innerHeight);
    this.hud = new Hud({
      game: match.game,
      player: this.player,
      controls: this.controls,
      worldView: this.worldView,
      fdf: ui.fdf,
      files: world.files,
      terrain: minimap,
    });
    this.scriptFrames =
      match.script &&
      new FramesView({
        stage: match.script.stage,
        tree: ui.tree,
        files: match.script.preloaded,
        send: this.sendInput,
      });
    const home = world.map.info.players.find(({ id }) => id === this.player);
    const hasHome =
      settings.armyUnits === 0 && (match.game.players[this.player].alive > 0 || this.isScenario);
    const start = home && hasHome ? { x: home.startX, y: home.startY } : undefined;
    if (start) this.controls.rig.jumpTo(viewOfStart(start));
    else this.openingShot = new OpeningShot(match.game, this.controls.rig, this.player);
    if (match.script) {
      addScriptPanels(this.hud, this.submitFromPanel);
      this.director = new CameraDirector(match.game, this.controls, PLAYING_DISTANCE);
    }
    // After the director, since a melee's script looks at the hall alone.
    if (start && isMelee(world)) this.controls.rig.jumpTo(viewOfBase(match.game, start));
    this.driver = new RealTimeDriver(match, this.fail);
    surface.watch({
      lost: () => {
        this.driver.stop();
        showError("The browser has reset its graphics. The match waits until they are back.");
      },
      restored: (renderer) => {
        this.controls.picker.shapes = renderer.shapes;
        hideMessage();
        if (this.running) this.driver.start();
      },
      failed: this.fail,
    });
  }

  get canvas(): HTMLCanvasElement {
    return this.surface.canvas;
  }

  get renderer(): Renderer {
    return this.surface.renderer;
  }

  get gameSeconds(): number {
    return this.match.game.current.tick / TICKS_PER_SECOND;
  }

  get paused(): boolean {
    return !this.running;
  }

  set paused(paused: boolean) {
    if (paused === this.paused) return;
    this.running = !paused;
    if (paused) this.driver.stop();
    else if (!this.surface.isLost) this.driver.start();
  }

  /** Moves the camera and the cursor's highlight on to this moment. */
  update(nowMs: number, elapsedSeconds: number): void {
    const { clientWidth, clientHeight } = this.canvas;
    const { rig, selection, pointer } = this.controls;
    const { viewport } = rig.camera;
    if (viewport.width !== clientWidth || viewport.height !== clientHeight)
      rig.resize(clientWidth, clientHeight);
    this.openingShot?.update(selection.count > 0 || pointer.isPressed || pointer.brush !== undefined);
    this.director?.direct(this.alphaAt(nowMs));
    this.controls.update(nowMs / 1000, elapsedSeconds);
    this.director?.report(document.hasFocus(), this.sendInput);
    this.ui.update(elapsedSeconds);
    this.hud.update(nowMs / 1000);
    this.scriptFrames?.update();
  }

  draw(nowMs: number, quality: Quality): FrameStats {
    if (this.surface.isLost) return NOTHING_DRAWN;
    this.lastQuality = quality;
    const pixelRatio = Math.min(window.devicePixelRatio, quality.mostPixelRatio);
    const { canvas, controls } = this;
    const { camera } = controls.rig;
    const width = Math.round(camera.viewport.width * pixelRatio);
    const height = Math.round(camera.viewport.height * pixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const alpha = this.alphaAt(nowMs);
    this.worldView.update(nowMs / 1000, alpha, controls.selection.units);
    return this.renderer.draw({
      camera,
      alpha,
      world: this.worldView,
      localPlayer: this.player,
      selected: controls.mode.showsSelection ? controls.selection.flags : NOBODY_SELECTED,
      hovered: this.hud.aim.highlighted,
      showAllBars: controls.showsAllBars,
      markers: controls.mode.showsOrderMarkers ? controls.orders.markers : [],
      seconds: nowMs / 1000,
      quality,
      overlay: this.overlay,
    });
  }

  /** The canvas can be copied only just after it is drawn. False if it has nothing to show. */
  redraw(): boolean {
    return this.lastQuality !== undefined && this.draw(performance.now(), this.lastQuality) !== NOTHING_DRAWN;
  }

  dispose(): void {
    this.ending.raise();
    this.paused = true;
    this.surface.dispose();
    this.ui.dispose();
    this.match.dispose();
  }

  private readonly fail = (error: unknown): void => {
    this.paused = true;
    console.error(error);
    showError(`The match has stopped: ${describeError(error)}. Load an autosave (F10), or restart it.`);
    this.failed.raise(error);
  };

  /** A dialog's answer waits for a tick like any command, so a paused match runs that one tick. */
  private readonly submitFromPanel = (command: Command): void => {
    this.match.submit(command);
    const isAnswer = command.kind === "input" && command.name === INPUTS.dialog;
    if (isAnswer && this.paused && !this.isReplay) this.driver.advance().catch(this.fail);
  };

  private readonly sendInput = (name: string, values: readonly InputValue[]): void =>
    this.match.submit({ kind: "input", player: this.player, name, values });

  /** How far the picture is between the last two ticks. */
  private alphaAt(nowMs: number): number {
    return this.running ? this.driver.alpha(nowMs) : 1;
  }
}
