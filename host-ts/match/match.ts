import { Marshal } from "../ai/marshal.ts";
import { Core } from "../core/core.ts";
import { Diagnostics } from "../core/diagnostics.ts";
import type { CorePlatform } from "../core/platform.ts";
import { applyCommand } from "../game/apply-command.ts";
import type { Command } from "../game/commands.ts";
import { drainEvents } from "../game/core-events.ts";
import { Game } from "../game/game.ts";
import { Hook } from "../game/hook.ts";
import { installRules } from "../game/install-rules.ts";
import { runTimers } from "../game/timers.ts";
import { switchFog } from "../game/vision/sight.ts";
import type { Race } from "../io/objects/definitions.ts";
import { deployArmies } from "./armies.ts";
import type { World } from "./load-world.ts";
import { playerSlotsOf, setUpMap } from "./set-up.ts";
import { hashMatch, type MatchSnapshot, restoreMatch, snapshotMatch } from "./snapshot.ts";
import { TickTimings } from "./timings.ts";

export interface MatchOptions {
  readonly seed: number;
  /** The total of two armies, players 0 and 1, that attack each other until their player says otherwise. */
  readonly armyUnits: number;
  /** 0 steps inline, 1 on a worker, and each one more adds a helper for path searches. */
  readonly threads: number;
  /** By player id, in place of the map's. */
  readonly races?: readonly (Race | undefined)[];
  /** Fog and black mask. Left out, a melee match has them. */
  readonly fog?: boolean;
  /** The player for whose eyes the match is published. Left out, everything shows. */
  readonly viewer?: number;
  readonly fieldCacheBytes?: number;
}

/** A map, its rules and its players, and the tick that moves them on. */
export class Match {
  readonly timings = new TickTimings();
  /** For watching, not for changing the match. */
  readonly tickEnded = new Hook<[]>();
  private readonly marshal: Marshal;
  private readonly diagnostics: Diagnostics;
  private commands: Command[] = [];
  /** Whatever needs the core waits its turn here, so that nothing touches it during a step. */
  private turns: Promise<unknown> = Promise.resolve();
  private isStepping = false;
  private isDisposed = false;

  private constructor(
    readonly game: Game,
    /** The players that the map lists. */
    readonly playerIds: readonly number[],
  ) {
    this.marshal = new Marshal(game);
    this.diagnostics = new Diagnostics(game.core);
  }

  static async start(world: World, platform: CorePlatform, options: MatchOptions): Promise<Match> {
    const { terrain, pathing } = world.map;
    const core = await Core.create(
      platform,
      { ...pathing, originX: terrain.originX, originY: terrain.originY },
      options,
    );
    try {
      const match = new Match(
        new Game(core, { ...world, terrain, playerSlots: playerSlotsOf(world.map.info) }),
        world.map.info.players.map(({ id }) => id),
      );
      match.setUp(world, options);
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

  /** It takes effect at the start of the next tick. */
  submit(command: Command): void {
    // A copy, since the caller's selection may change before then.
    this.commands.push("units" in command ? { ...command, units: Int32Array.from(command.units) } : command);
  }

  advance(ticks: number): Promise<void> {
    return this.takeTurn(async () => {
      for (let left = ticks; left > 0 && !this.isDisposed; left--) await this.runTick();
    });
  }

  /** Runs a reader between steps. */
  inspect<Result>(reader: (diagnostics: Diagnostics) => Result): Promise<Result> {
    return this.takeTurn(() => reader(this.diagnostics));
  }

  hash(): string {
    this.requireBetweenSteps();
    return hashMatch(this.game, this.marshal);
  }

  snapshot(): MatchSnapshot {
    this.requireBetweenSteps();
    return snapshotMatch(this.game, this.marshal, this.commands);
  }

  /** The snapshot must be of a match in the same world. */
  restore(snapshot: MatchSnapshot): void {
    this.requireBetweenSteps();
    this.commands = restoreMatch(this.game, this.marshal, snapshot);
  }

  dispose(): void {
    this.isDisposed = true;
    // After any step under way, which may be waiting on a helper.
    void this.takeTurn(() => this.game.core.dispose());
  }

  private setUp(world: World, { armyUnits, races = [], fog, viewer }: MatchOptions): void {
    const { game } = this;
    installRules(game);
    setUpMap(game, world, races, armyUnits > 0);
    for (const { player, units, objective } of armyUnits > 0
      ? deployArmies(game, world.map, armyUnits)
      : []) {
      applyCommand(game, { kind: "point", order: "attack", player, units, ...objective });
      this.marshal.takeCharge(player, units);
    }
    const hasFog = fog ?? (world.isMelee && armyUnits === 0 && this.playerIds.length > 0);
    switchFog(game, { fog: hasFog, mask: hasFog });
    game.fog.viewer = viewer;
    game.core.calls.markSeen();
    game.publishAfresh();
  }

  private takeTurn<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    const result = this.turns.then(work);
    // The caller gets the failure; the next turn only needs this one to be over.
    this.turns = result.catch(() => undefined);
    return result;
  }

  private requireBetweenSteps(): void {
    if (this.isStepping) throw new Error("The core is stepping; wait for `advance`, or use `inspect`.");
  }

  private applyCommands(): void {
    for (const command of this.commands.splice(0)) {
      this.marshal.noteCommand(command);
      applyCommand(this.game, command);
    }
    for (const command of this.marshal.commandsForTick()) applyCommand(this.game, command);
  }

  private async runTick(): Promise<void> {
    const { game, timings } = this;
    timings.begin();
    this.applyCommands();
    timings.endPhase("commands");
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
    timings.end();
    this.tickEnded.raise();
  }
}
