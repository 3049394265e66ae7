import type { Handle } from "../../game/commands.ts";
import type { Game } from "../../game/game.ts";
import { Hook } from "../../game/hook.ts";
import type { WarcraftMap } from "../../io/map/load-map.ts";
import { Stage } from "../../ui/stage/stage.ts";
import type { BoundNative, Engine, EngineHost, Program } from "./engine.ts";
import { ScriptErrors } from "./errors.ts";
import { handleTable } from "./handles.ts";
import { zeroOf } from "./kinds.ts";
import { DEFAULT_OPERATIONS } from "./limits.ts";
import type { Native } from "./native.ts";
import { randomFraction } from "./random.ts";
import { scriptStatesByName, scriptStatesFrom } from "./state.ts";
import { Threads, threadState } from "./threads.ts";

export interface ScriptSetup {
  readonly game: Game;
  readonly map: WarcraftMap;
  readonly program: Program;
  readonly natives: ReadonlyMap<string, Native>;
  /** Files that natives read, fetched before the match since a tick never waits. By `pathKey`. */
  readonly preloaded: ReadonlyMap<string, Uint8Array>;
  /** The player at this machine. */
  readonly localPlayer: number;
  /** For one thread between two sleeps. */
  readonly operations?: number;
}

/** Holds a running script's parts together. The natives are functions that take it. */
export class Script {
  readonly game: Game;
  readonly map: WarcraftMap;
  readonly preloaded: ScriptSetup["preloaded"];
  readonly localPlayer: number;
  readonly stage = new Stage();
  readonly errors = new ScriptErrors();
  readonly threads: Threads;
  readonly engine: Engine;
  readonly hooks = {
    /** Once a tick, after the rules' timers, unless the game is paused. */
    tick: new Hook<[]>(),
    /** After all of a tick's threads, and after `main`. Also while the game is paused. */
    settled: new Hook<[]>(),
    /** A unit that the script had met has been removed. Natives let go of it here. */
    unitForgotten: new Hook<[unit: Handle]>(),
    variableChanged: new Hook<[name: string, before: number, after: number]>(),
    printed: new Hook<[line: string]>(),
    /** A message has been shown to the player at this machine. */
    shown: new Hook<[text: string]>(),
    restored: new Hook<[]>(),
  } as const;
  /** Reached through `defineScriptState`. */
  states: unknown[] = [];

  constructor(setup: ScriptSetup) {
    this.game = setup.game;
    this.map = setup.map;
    this.preloaded = setup.preloaded;
    this.localPlayer = setup.localPlayer;
    this.threads = new Threads(this, setup.operations ?? DEFAULT_OPERATIONS);
    this.engine = setup.program.start(this.hostFor(setup.natives));
  }

  /** Between threads only. */
  snapshot(): unknown {
    return this.engine.snapshot({ script: scriptStatesByName(this), stage: this.stage.partsByName() });
  }

  restore(snapshot: unknown): void {
    const roots = this.engine.restore(snapshot) as Record<"script" | "stage", Record<string, unknown>>;
    this.states = scriptStatesFrom(roots.script);
    this.stage.restore(roots.stage);
    this.hooks.restored.raise();
  }

  private hostFor(natives: ScriptSetup["natives"]): EngineHost {
    const { threads, hooks, game } = this;
    const lacking =
      (name: string, returns: string): BoundNative =>
      () => {
        game.missing.report("native", name);
        return zeroOf(returns);
      };
    return {
      budget: threads.budget,
      exhausted: () => threads.exhausted(),
      bind: (name, returns) => natives.get(name)?.bind(this) ?? lacking(name, returns),
      park: (continuation) => threads.park(continuation),
      typeOfHandle: (id) => handleTable(this).records.get(id)?.type,
      variableChanged: (name, before, after) => hooks.variableChanged.raise(name, before, after),
      print: (line) => hooks.printed.raise(line),
      random: () => randomFraction(game),
      seconds: () => threadState(this).seconds,
      roots: () => this.states,
    };
  }
}
