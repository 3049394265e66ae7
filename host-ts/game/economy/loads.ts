// What workers carry: gold or lumber, never both.
import { STANCE_GOLD, STANCE_LUMBER, STANCE_PLAIN } from "../../core/published.ts";
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import type { Resource } from "../players.ts";
import { defineState } from "../state.ts";
import { setStance } from "../units/presence.ts";

export interface Load {
  readonly resource: Resource;
  /** Above zero, and before upkeep. */
  readonly amount: number;
  /** The mine or tree that it came from, to go back to. */
  readonly source: Widget;
}

const STANCES = { gold: STANCE_GOLD, lumber: STANCE_LUMBER };

const loads = defineState("loads", () => new Map<Handle, Load>());

export function loadOf(game: Game, worker: Handle): Load | undefined {
  return loads(game).get(worker);
}

export function amountCarried(game: Game, worker: Handle, resource: Resource): number {
  const load = loadOf(game, worker);
  return load?.resource === resource ? load.amount : 0;
}

/** Whatever it carried before is lost. */
export function setLoad(game: Game, worker: Handle, load: Load | undefined): void {
  if (load) loads(game).set(worker, load);
  else loads(game).delete(worker);
  setStance(game, worker, load ? STANCES[load.resource] : STANCE_PLAIN);
}

export function installLoads(game: Game): void {
  game.hooks.left.listen((unit) => {
    if (loads(game).has(unit)) setLoad(game, unit, undefined);
  });
}
