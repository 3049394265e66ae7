import type { CorePlatform } from "../core/platform.ts";
import { Hook } from "../game/hook.ts";
import { InputError, type Warn } from "../io/bytes/input-error.ts";
import type { FileLayer } from "../io/files/file-layer.ts";
import { FileSystem } from "../io/files/file-system.ts";
import { mapToPlay } from "../io/map/campaign.ts";
import { loadMapInfo } from "../io/map/load-map.ts";
import { loadWorld, type World } from "../match/load-world.ts";
import { hasBriefing } from "../ui/loading/custom-panel.ts";
import { byId, describeError, formatCount } from "./browser/dom.ts";
import { hideMessage, showError, showNote } from "./browser/message.ts";
import { loadBrowserPlatform } from "./core-platform.ts";
import type { Install } from "./install/index.ts";
import type { MapChoice } from "./maps/map-choice.ts";
import { openPack } from "./open-pack.ts";
import { withArmiesThatFit } from "./session/fit-armies.ts";
import { LoadingScreen, type LoadStep, type Progress, UNSEEN_PROGRESS } from "./session/loading-screen.ts";
import { type MatchSettings, type Resumption, Session } from "./session/session.ts";
import { WarningLog } from "./session/warning-log.ts";

const STEPS = {
  engine: { text: "Fetching the engine", from: 0, to: 0.1 },
  open: { text: "Opening the map", from: 0.1, to: 0.2 },
  world: { text: "Reading the map", from: 0.2, to: 0.4 },
  script: { text: "Compiling the map's script", from: 0.4, to: 0.5 },
  armies: { text: "Setting the field", from: 0.5, to: 1 },
} satisfies Record<string, LoadStep>;

/** Everything that decides which match is played. */
export interface Launch {
  readonly map: MapChoice;
  readonly install?: Install;
  readonly settings: MatchSettings;
  /** For this start alone, so a restart begins the map afresh. */
  readonly resumption?: Resumption;
}

interface Engine {
  readonly pack: FileLayer;
  readonly platform: CorePlatform;
}

interface LoadedWorld {
  readonly world: World;
  readonly warnings: WarningLog;
}

/** Starts matches. The one on the page is given up only once the next has wholly loaded. */
export class Launcher {
  session?: Session;
  /** The match is the battle behind the main menu, which nobody has taken over. */
  isBackdrop = false;
  /** The page is left with no match. */
  readonly quitted = new Hook<[]>();
  readonly screen = new LoadingScreen();
  private readonly listeners: ((session: Session) => void)[] = [];
  private isLoading = false;
  private waiting = 0;
  private engine?: Promise<Engine>;
  private loaded?: LoadedWorld;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private launch: Launch,
    private readonly startsPaused: boolean,
  ) {}

  /** The session that takes input and is drawn: none while the loading screen covers it. */
  get activeSession(): Session | undefined {
    return this.isLoading ? undefined : this.session;
  }

  get current(): Launch {
    return this.launch;
  }

  get warnings(): readonly string[] {
    return this.loaded?.warnings.lines ?? [];
  }

  /** A start has been asked for, and has not ended. */
  get isBusy(): boolean {
    return this.waiting > 0;
  }

  /** Resolves once every start asked for so far has ended. */
  get settled(): Promise<unknown> {
    return this.queue;
  }

  onStart(listener: (session: Session) => void): void {
    this.listeners.push(listener);
    if (this.session) listener(this.session);
  }

  /** The pack, and the install if one is mounted. */
  async baseFiles(warn: Warn = () => {}, { install } = this.launch): Promise<FileSystem> {
    return new FileSystem([(await this.loadEngine()).pack, ...(install?.layers ?? [])], warn);
  }

  /** With no change it restarts. Resolves to false after showing why it failed. */
  start(change: Partial<Launch> = {}): Promise<boolean> {
    // At once, since the battle behind the menu may still be loading.
    this.screen.show((change.map ?? this.launch.map).name);
    return this.enqueue(() => this.replaceSession(change, false));
  }

  /** The same with no loading screen, for the battle behind the main menu. */
  startBackdrop(change: Partial<Launch>): Promise<boolean> {
    return this.enqueue(() => this.replaceSession(change, true));
  }

  /** Starts again with other game files. */
  mount(install: Install | undefined): Promise<boolean> {
    return this.enqueue(() => this.replaceSession({ install }, this.isBackdrop));
  }

  /** Ends the match for good, and leaves the page with none. */
  quit(): Promise<void> {
    return this.enqueue(async () => {
      this.session?.dispose();
      this.session = undefined;
      this.loaded = undefined;
      this.quitted.raise();
    });
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.waiting++;
    const result = this.queue.then(task).finally(() => this.waiting--);
    this.queue = result;
    return result;
  }

  private async replaceSession(change: Partial<Launch>, isBackdrop: boolean): Promise<boolean> {
    const launch = { ...this.launch, resumption: undefined, ...change };
    const old = this.session;
    const wasPaused = old?.paused ?? false;
    if (old) old.paused = true;
    old?.controls.releaseAll();
    this.isLoading = true;
    if (!isBackdrop) this.screen.show(launch.map.name);
    const progress = isBackdrop ? UNSEEN_PROGRESS : this.screen;
    try {
      const engine = await progress.begin(STEPS.engine).then(() => this.loadEngine());
      const reusable = "map" in change || "install" in change ? undefined : this.loaded;
      if (reusable)
        await progress.present(
          reusable.world.files,
          launch.map.name,
          reusable.world.map.info,
          launch.settings,
        );
      const loaded = reusable ?? (await this.loadWorld(launch, progress));
      await progress.showTerrain(loaded.world);
      const session = await this.startSession(engine, loaded, launch, progress);
      if (this.hasWordsToRead(launch, session)) await this.screen.waitForReader();
      this.launch = launch;
      this.loaded = loaded;
      this.isBackdrop = isBackdrop;
      this.show(session);
      return true;
    } catch (error) {
      if (old) old.paused = wasPaused;
      if (!(error instanceof InputError)) console.error(error);
      showError(error instanceof InputError ? error.message : `${launch.map.name}: ${describeError(error)}`);
      return false;
    } finally {
      this.isLoading = false;
      if (!isBackdrop) this.screen.hide();
    }
  }

  /** Not on a restart, nor where the address or the command line has named the map. */
  private hasWordsToRead({ map, resumption }: Launch, { world, settings }: Session): boolean {
    if (resumption) return false;
    const isNews = map !== this.launch.map && settings.armyUnits === 0 && this.waiting === 1;
    return isNews && hasBriefing(world.map.info) && !this.startsPaused;
  }

  private show(session: Session): void {
    this.session?.dispose();
    this.session = session;
    byId("battlefield").append(session.canvas);
    const { armyUnits } = session.settings;
    if (armyUnits !== this.launch.settings.armyUnits)
      showNote(`This map is too small for armies that large, so it has ${formatCount(armyUnits)} units.`);
    else if (!this.isBackdrop) hideMessage();
    for (const listener of this.listeners) listener(session);
    session.paused = this.startsPaused;
  }

  private async startSession(
    engine: Engine,
    loaded: LoadedWorld,
    launch: Launch,
    progress: Progress,
  ): Promise<Session> {
    const wanted = launch.settings;
    const { platform } = engine;
    const threads = platform.spawnThread ? wanted.threads : 0;
    const { script } = loaded.world;
    if (script && wanted.armyUnits === 0) await progress.begin(STEPS.script).then(() => script.load());
    const onProgress = await progress.begin(STEPS.armies);
    return withArmiesThatFit(wanted.armyUnits, (armyUnits) =>
      Session.start({
        world: loaded.world,
        platform,
        settings: { ...wanted, armyUnits, threads },
        isBuiltIn: launch.map.isBuiltIn,
        resumption: launch.resumption,
        warn: loaded.warnings.warn,
        onProgress,
      }),
    );
  }

  private loadEngine(): Promise<Engine> {
    this.engine ??= Promise.all([openPack(location.href), loadBrowserPlatform()]).then(
      ([pack, platform]) => ({ pack, platform }),
    );
    return this.engine;
  }

  private async loadWorld(launch: Launch, progress: Progress): Promise<LoadedWorld> {
    const warnings = new WarningLog();
    const base = await this.baseFiles(warnings.warn, launch);
    const layer = await mapToPlay(
      await launch.map.open(base, await progress.begin(STEPS.open)),
      warnings.warn,
    );
    // The whole map is read next, which reports what is wrong with its info.
    const info = await loadMapInfo(layer, () => {});
    await progress.present(base.withLayer(layer), launch.map.name, info, launch.settings);
    const onProgress = await progress.begin(STEPS.world);
    const world = await (launch.resumption?.openWorld(base) ??
      loadWorld(base, layer, warnings.warn, onProgress));
    return { world, warnings };
  }
}
