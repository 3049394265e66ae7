import type { CorePlatform } from "../core/platform.ts";
import { InputError } from "../io/bytes/input-error.ts";
import type { FileLayer } from "../io/files/file-layer.ts";
import { FileSystem } from "../io/files/file-system.ts";
import { loadWorld, type World } from "../match/load-world.ts";
import { loadBrowserPlatform } from "./core-platform.ts";
import { byId, describeError, formatCount } from "./dom.ts";
import { withArmiesThatFit } from "./fit-armies.ts";
import type { Install } from "./install/index.ts";
import { LoadingScreen, type LoadStep } from "./loading-screen.ts";
import type { MapChoice } from "./map-choice.ts";
import { hideMessage, showError, showNote } from "./message.ts";
import { openPack } from "./open-pack.ts";
import { type MatchSettings, Session } from "./session.ts";
import { WarningLog } from "./warning-log.ts";

const STEPS = {
  engine: { text: "Fetching the engine", from: 0, to: 0.1 },
  open: { text: "Opening the map", from: 0.1, to: 0.2 },
  world: { text: "Reading the map", from: 0.2, to: 0.5 },
  armies: { text: "Raising the armies", from: 0.5, to: 1 },
} satisfies Record<string, LoadStep>;

/** Everything that decides which match is played. */
export interface Launch {
  readonly map: MapChoice;
  readonly install?: Install;
  readonly settings: MatchSettings;
}

interface Engine {
  readonly pack: FileLayer;
  readonly platform: CorePlatform;
}

interface LoadedWorld {
  readonly world: World;
  readonly warnings: WarningLog;
}

function reportFault(error: unknown): void {
  console.error(error);
  showError(`The match has stopped: ${describeError(error)}. Restart it to play on.`);
}

/** Starts matches. The one on the page is given up only once the next has wholly loaded. */
export class Launcher {
  session?: Session;
  private readonly listeners: ((session: Session) => void)[] = [];
  private isLoading = false;
  private engine?: Engine;
  private loaded?: LoadedWorld;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly screen = new LoadingScreen();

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

  /** Resolves once every start asked for so far has ended. */
  get settled(): Promise<unknown> {
    return this.queue;
  }

  onStart(listener: (session: Session) => void): void {
    this.listeners.push(listener);
    if (this.session) listener(this.session);
  }

  /** With no change it restarts. Resolves to false after showing why it failed. */
  start(change: Partial<Launch> = {}): Promise<boolean> {
    return this.enqueue(async () => {
      const failure = await this.replaceSession(change);
      if (failure) showError(failure);
      return !failure;
    });
  }

  /** If the change fails it plays without it, so that there is a page to go on from. */
  startFirst(change: Partial<Launch>): Promise<void> {
    return this.enqueue(async () => {
      const failure = await this.replaceSession(change);
      if (!failure) return;
      if (await this.replaceSession({})) this.screen.stopWith(failure);
      else showError(failure);
    });
  }

  private enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result;
    return result;
  }

  /** Resolves to why it failed, if it did. */
  private async replaceSession(change: Partial<Launch>): Promise<string | undefined> {
    const launch = { ...this.launch, ...change };
    const old = this.session;
    const wasPaused = old?.paused ?? false;
    if (old) old.paused = true;
    old?.controls.releaseAll();
    this.isLoading = true;
    this.screen.show(launch.map.name);
    try {
      const engine = this.engine ?? (await this.loadEngine());
      const reusable = "map" in change || "install" in change ? undefined : this.loaded;
      const loaded = reusable ?? (await this.loadWorld(engine, launch));
      const session = await this.startSession(engine, loaded, launch.settings);
      this.launch = launch;
      this.loaded = loaded;
      this.show(session);
      return undefined;
    } catch (error) {
      if (old) old.paused = wasPaused;
      if (error instanceof InputError) return error.message;
      console.error(error);
      return `${launch.map.name}: ${describeError(error)}`;
    } finally {
      this.isLoading = false;
      this.screen.hide();
    }
  }

  private show(session: Session): void {
    this.session?.dispose();
    this.session = session;
    byId("battlefield").append(session.canvas);
    const { armyUnits } = session.settings;
    if (armyUnits === this.launch.settings.armyUnits) hideMessage();
    else showNote(`This map is too small for armies that large, so it has ${formatCount(armyUnits)} units.`);
    for (const listener of this.listeners) listener(session);
    session.paused = this.startsPaused;
  }

  private async startSession(engine: Engine, loaded: LoadedWorld, wanted: MatchSettings): Promise<Session> {
    const { platform } = engine;
    const threads = platform.spawnThread ? wanted.threads : 0;
    const onProgress = await this.screen.begin(STEPS.armies);
    return withArmiesThatFit(wanted.armyUnits, (armyUnits) =>
      Session.start({
        world: loaded.world,
        platform,
        settings: { ...wanted, armyUnits, threads },
        warn: loaded.warnings.warn,
        onProgress,
        onFault: reportFault,
      }),
    );
  }

  private async loadEngine(): Promise<Engine> {
    await this.screen.begin(STEPS.engine);
    const [pack, platform] = await Promise.all([openPack(location.href), loadBrowserPlatform()]);
    this.engine = { pack, platform };
    return this.engine;
  }

  private async loadWorld(engine: Engine, launch: Launch): Promise<LoadedWorld> {
    const warnings = new WarningLog();
    const base = new FileSystem([engine.pack, ...(launch.install?.layers ?? [])], warnings.warn);
    const layer = await launch.map.open(base, await this.screen.begin(STEPS.open));
    const world = await loadWorld(base, layer, warnings.warn, await this.screen.begin(STEPS.world));
    return { world, warnings };
  }
}
