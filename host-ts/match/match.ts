import { benchComputers, setDifficulties } from "../ai/computer/mind.ts";
import { playComputers } from "../ai/computer/think.ts";
import type { Difficulty } from "../ai/difficulty.ts";
import { Marshal } from "../ai/marshal.ts";
import { Core } from "../core/core.ts";
import { Diagnostics } from "../core/diagnostics.ts";
import type { CorePlatform } from "../core/platform.ts";
import { applyCommand, isOrder } from "../game/apply-command.ts";
import { isCommand } from "../game/command-shapes.ts";
import type { Command } from "../game/commands.ts";
import { drainEvents } from "../game/core-events.ts";
import { setMassScale } from "../game/economy/mass.ts";
import { Game } from "../game/game.ts";
import { Hook } from "../game/hook.ts";
import { installRules } from "../game/install-rules.ts";
import { runTimers } from "../game/timers.ts";
import { switchFog } from "../game/vision/sight.ts";
import type { Race } from "../io/objects/definitions.ts";
import type { LoadedScript } from "../script/load-script.ts";
import type { Occupant } from "../script/natives/basics/seats.ts";
import type { Sides } from "../script/natives/basics/teams.ts";
import { type CampaignStart, joinCampaign } from "../script/natives/campaigns.ts";
import { createScript, isPausedByScript, startScript, tickScript } from "../script/run-script.ts";
import type { Script } from "../script/runtime/script.ts";
import { outgoingInput } from "../ui/stage/script-input.ts";
import { deployArmies } from "./armies.ts";
import { addBattleGoal } from "./goals.ts";
import type { World } from "./load-world.ts";
import { playerSlotsOf, setUpGround, setUpTeams, setUpUnits } from "./set-up.ts";
import { hashMatch, type MatchParts, type MatchSnapshot, restoreMatch, snapshotMatch } from "./snapshot.ts";
import { TickTimings } from "./timings.ts";

export interface MatchOptions extends Sides, CampaignStart {
  readonly seed: number;
  /** The total of two armies, players 0 and 1, that attack each other until their player says otherwise. */
  readonly armyUnits: number;
  /** 0 steps inline, 1 on a worker, and each one more adds a helper for path searches. */
  readonly threads: number;
  /** By player id, in place of the map's. */
  readonly races?: readonly (Race | undefined)[];
  /** Fog and black mask. Left out, a melee match and a map's script start with them. */
  readonly fog?: boolean;
  /** The player for whose eyes the match is published. Left out, everything shows. */
  readonly viewer?: number;
  /** By player id, who sits in the slots that the map leaves open. Left out, each is played as the map says. */
  readonly occupants?: readonly (Occupant | undefined)[];
  /** By player id, how well a computer plays. Left out, "normal". */
  readonly difficulties?: readonly (Difficulty | undefined)[];
  /** The computer players do nothing, though a script still knows them as such. */
  readonly computersIdle?: boolean;
  /** Mass skirmish: above 1, it lifts the food cap and multiplies income and training. `MASS_SCALE` is the usual. */
  readonly massScale?: number;
  /** What one thread of the script may do between two sleeps. */
  readonly scriptOperations?: number;
  /** Called before the script starts, to listen to it. */
  readonly watchScript?: (script: Script) => void;
  readonly fieldCacheBytes?: number;
}

/** A map, its rules and its players, and the tick that moves them on. */
export class Match {
  readonly timings = new TickTimings();
  /** For watching, not for changing the match. */
  readonly tickEnded = new Hook<[]>();
  /** Those that were submitted, as they are about to be applied. Not raised for none. */
  readonly commandsTaken = new Hook<[commands: readonly Command[]]>();
  /** The players that the map lists. */
  readonly playerIds: readonly number[];
  /** Counts ticks, and also the time that passes while a script has paused the game. */
  turn = 0;
  /** A replay's commands for this turn, in place of all that are submitted. */
  feed?: () => readonly Command[];
  /** None in a battle of two armies, unless one was given for it. */
  script?: Script;
  /** Set once a tick has broken off. The state is then half changed, so the match can neither go on nor be saved. */
  failure?: Error;
  private readonly marshal: Marshal;
  private readonly diagnostics: Diagnostics;
  private commands: Command[] = [];
  /** Whatever needs the core waits its turn here, so that nothing touches it during a step. */
  private turns: Promise<unknown> = Promise.resolve();
  private isStepping = false;
  private isDisposed = false;

  private constructor(
    readonly game: Game,
    readonly world: World,
    readonly options: MatchOptions,
  ) {
    this.playerIds = world.map.info.players.map(({ id }) => id);
    this.marshal = new Marshal(game);
    this.diagnostics = new Diagnostics(game.core);
  }

  /** With a snapshot of a match in the same world, it goes on from there, and no script is started. */
  static async start(
    world: World,
    platform: CorePlatform,
    options: MatchOptions,
    snapshot?: MatchSnapshot,
  ): Promise<Match> {
    const { terrain, pathing } = world.map;
    const script = options.armyUnits === 0 || world.script?.guest ? await world.script?.load() : undefined;
    const core = await Core.create(
      platform,
      { ...pathing, originX: terrain.originX, originY: terrain.originY },
      options,
    );
    try {
      const match = new Match(
        new Game(core, { ...world, terrain, playerSlots: playerSlotsOf(world.map.info) }),
        world,
        options,
      );
      match.prepare(script);
      if (snapshot) match.restore(snapshot);
      else match.begin(script);
      return match;
    } catch (error) {
      core.dispose();
      throw error;
    }
  }

  get tick(): number {
    return this.game.current.tick;
  }

  get missing(): readonly string[] {
    return this.game.missing.list;
  }

  /** It takes effect at the start of the next tick. One that is malformed is dropped. */
  submit(command: Command): void {
    if (!isCommand(command)) return;
    // A copy, since the caller's selection may change before then.
    this.commands.push(isOrder(command) ? { ...command, units: Int32Array.from(command.units) } : command);
  }

  /** What the script sends as the player's own input, with or without a page. */
  private submitScriptInput(): void {
    if (!this.script) return;
    const { stage, localPlayer } = this.script;
    for (const input of outgoingInput.take(stage))
      this.submit({ kind: "input", player: localPlayer, ...input });
  }

  advance(ticks: number): Promise<void> {
    return this.takeTurn(async () => {
      this.requireBetweenSteps();
      try {
        for (let left = ticks; left > 0 && !this.isDisposed; left--) await this.runTick();
      } catch (error) {
        this.failure = error instanceof Error ? error : new Error(String(error));
        throw error;
      }
    });
  }

  /** Runs a reader between steps. */
  inspect<Result>(reader: (diagnostics: Diagnostics) => Result): Promise<Result> {
    return this.takeTurn(() => reader(this.diagnostics));
  }

  hash(): string {
    this.requireBetweenSteps();
    return hashMatch(this.parts);
  }

  snapshot(): MatchSnapshot {
    this.requireBetweenSteps();
    return snapshotMatch(this.parts, this.turn, this.commands);
  }

  /** The snapshot must be of a match in the same world. */
  restore(snapshot: MatchSnapshot): void {
    this.requireBetweenSteps();
    this.commands = restoreMatch(this.parts, snapshot);
    this.turn = snapshot.turn;
  }

  dispose(): void {
    this.isDisposed = true;
    // After any step under way, which may be waiting on a helper.
    void this.takeTurn(() => this.game.core.dispose());
  }

  private get parts(): MatchParts {
    return { game: this.game, marshal: this.marshal, script: this.script };
  }

  /** All that is not state. */
  private prepare(script: LoadedScript | undefined): void {
    const { game, world, options } = this;
    installRules(game);
    setDifficulties(game, options.difficulties ?? []);
    if (options.computersIdle) benchComputers(game);
    setMassScale(game, options.massScale ?? 1);
    setUpGround(game, world.map, options.races ?? []);
    game.fog.viewer = options.viewer;
    if (!script) return;
    const operations = options.scriptOperations;
    this.script = createScript(game, world.map, script, { localPlayer: options.viewer ?? 0, operations });
    options.watchScript?.(this.script);
  }

  private begin(loaded: LoadedScript | undefined): void {
    const { game, world, script } = this;
    const { armyUnits, races = [], occupants = [], teams, colors, fog } = this.options;
    const isGuest = world.script?.guest !== undefined;
    const runsOwnScript = script !== undefined && !isGuest;
    if (armyUnits > 0) this.startBattle(world, armyUnits);
    else if (!runsOwnScript) setUpTeams(game, world);
    if (armyUnits === 0 && !script) setUpUnits(game, world);
    const hasFog = fog ?? (runsOwnScript || (world.isMelee && armyUnits === 0 && this.playerIds.length > 0));
    switchFog(game, { fog: hasFog, mask: hasFog });
    if (script) joinCampaign(script, this.options);
    if (script && loaded) startScript(script, loaded.file, { races, occupants, teams, colors, isGuest });
    // The player's own choice outlasts the script's start.
    switchFog(game, { fog, mask: fog });
    game.core.calls.markSeen();
    game.publishAfresh();
  }

  private startBattle(world: World, armyUnits: number): void {
    addBattleGoal(this.game);
    for (const { player, units, objective } of deployArmies(this.game, world.map, armyUnits)) {
      applyCommand(this.game, { kind: "point", order: "attack", player, units, ...objective });
      this.marshal.takeCharge(player, units);
    }
  }

  private takeTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.turns.then(work);
    // The caller gets the failure; the next turn only needs this one to be over.
    this.turns = result.catch(() => undefined);
    return result;
  }

  private requireBetweenSteps(): void {
    if (this.failure) throw this.failure;
    if (this.isStepping) throw new Error("The core is stepping; wait for `advance`, or use `inspect`.");
  }

  private applyCommands(): void {
    this.submitScriptInput();
    const submitted = this.commands.splice(0);
    const commands = (this.feed?.() ?? submitted).filter(isCommand);
    if (commands.length > 0) this.commandsTaken.raise(commands);
    for (const command of commands) {
      this.marshal.noteCommand(command);
      applyCommand(this.game, command);
    }
    for (const command of this.marshal.commandsForTick())
      applyCommand(this.game, isOrder(command) ? { ...command, isAutocast: true } : command);
  }

  private async runTick(): Promise<void> {
    const { game, timings, script } = this;
    timings.begin();
    script?.threads.beginTick();
    this.applyCommands();
    const isPaused = script !== undefined && isPausedByScript(script);
    if (!isPaused) playComputers(game);
    timings.endPhase("commands");
    if (isPaused) game.publishAfresh();
    else await this.step();
    if (script) tickScript(script, isPaused);
    timings.endPhase("script");
    timings.end();
    this.turn++;
    this.tickEnded.raise();
  }

  private async step(): Promise<void> {
    const { game, timings } = this;
    this.isStepping = true;
    await game.core.stepper.step();
    this.isStepping = false;
    timings.endStep(game.core.views.phaseMilliseconds);
    game.turnPage();
    drainEvents(game);
    game.watchedAreas.raiseEntries();
    timings.endPhase("events");
    runTimers(game);
    game.hooks.tick.raise();
    timings.endPhase("timers");
  }
}
