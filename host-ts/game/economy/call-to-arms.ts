// Peasants run to a hall to take up arms for a while, and go back to work afterwards.
import { STANCE_PLAIN } from "../../core/published.ts";
import type { Handle } from "../commands.ts";
import type { Game } from "../game.ts";
import { distanceBetween, leastBy } from "../geometry.ts";
import { finishTask, issueOrder, stopUnit } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind } from "../orders/order.ts";
import { approach, defineTask } from "../orders/tasks.ts";
import { defineState } from "../state.ts";
import { defineTimer } from "../timers.ts";
import { changeType } from "../units/lifecycle.ts";
import { setLooseBody, setStance } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { resumeWork } from "./last-work.ts";
import { loadOf, setLoad } from "./loads.ts";

const MILITIA_CODE = "Amil";
const BELL_CODE = "Amic";

const armouries = defineState("armouries", () => new Set<Handle>());
/** By militiaman, the ticks of his service. */
export const services = defineState(
  "militia",
  () => new Map<Handle, { readonly began: number; readonly ends: number }>(),
);

function isArmed(game: Game, unit: Handle, { dataTexts: [, armedType] }: UnitAbility): boolean {
  return game.units.definitionOf(unit).id === armedType;
}

function nearestArmoury(game: Game, unit: Handle): Handle | undefined {
  const { units } = game;
  return leastBy(armouries(game), (hall) =>
    units.ownerOf(hall) === units.ownerOf(unit)
      ? distanceBetween(units.positionOf(unit), units.positionOf(hall))
      : Infinity,
  );
}

function disarm(game: Game, unit: Handle): void {
  const ability = game.units.abilityOf(unit, MILITIA_CODE);
  services(game).delete(unit);
  if (!ability) return;
  changeType(game, unit, ability.dataTexts[0]);
  // Shows again the load that he has kept.
  setLoad(game, unit, loadOf(game, unit));
}

const dischargeAfter = defineTimer("militia", (game, unit: Handle) => {
  if (services(game).get(unit)?.ends !== game.tick) return;
  stopUnit(game, unit);
  disarm(game, unit);
  resumeWork(game, unit);
});

function arm(game: Game, unit: Handle, ability: UnitAbility): void {
  changeType(game, unit, ability.dataTexts[1]);
  setStance(game, unit, STANCE_PLAIN);
  if (ability.duration > 0)
    services(game).set(unit, { began: game.tick, ends: dischargeAfter(game, ability.duration, unit) });
}

const reporting = defineTask<{ readonly hall: Handle; readonly isArming: boolean }>("report to hall", {
  start(game, unit, { hall }) {
    setLooseBody(game, unit, "worker");
    approach(game, unit, hall, game.units.abilityOf(hall, BELL_CODE)?.range);
  },
  arrived(game, unit, { hall, isArming }, isInReach) {
    const ability = game.units.abilityOf(unit, MILITIA_CODE);
    if (!ability || !isInReach || !armouries(game).has(hall)) return finishTask(game, unit, IMPOSSIBLE);
    if (isArming) arm(game, unit, ability);
    else disarm(game, unit);
    finishTask(game, unit);
    return isArming ? undefined : resumeWork(game, unit);
  },
});

function report(isArming: boolean): OrderKind<UnitAbility> {
  return {
    aims: ["none", "target"],
    check(game, unit, { target }, ability) {
      if (isArmed(game, unit, ability) === isArming) return IMPOSSIBLE;
      if (target ? armouries(game).has(target) : nearestArmoury(game, unit)) return undefined;
      return isArming ? "Calltoarms" : "Backtowork";
    },
    start: (game, unit, { target }) =>
      reporting.begin(game, unit, { hall: target ?? nearestArmoury(game, unit) ?? 0, isArming }),
  };
}

function bell(name: "militia" | "militiaoff"): OrderKind<UnitAbility> {
  return {
    aims: ["none"],
    isInstant: true,
    start(game, hall, _, { area }) {
      const { units } = game;
      const near = units.inRange(units.positionOf(hall), area, 1 << units.ownerOf(hall));
      const answering = near.filter((unit) => !issueOrder(game, unit, { name, target: hall }));
      if (answering.length === 0)
        game.hooks.refused.raise(
          units.ownerOf(hall),
          name === "militia" ? "Calltoarmspeasant" : "Backtoworkmilitia",
        );
    },
  };
}

export function installCallToArms(game: Game): void {
  game.rules.abilities.set(MILITIA_CODE, {
    orders: { militia: report(true), militiaoff: report(false) },
    button: (game, unit, ability) =>
      isArmed(game, unit, ability) ? { order: "militiaoff", isToggledOn: true } : { order: "militia" },
  });
  game.rules.abilities.set(BELL_CODE, {
    orders: { townbellon: bell("militia"), townbelloff: bell("militiaoff") },
    secondButton: { order: "townbelloff", isToggledOn: true },
    gained: (game, hall) => armouries(game).add(hall),
    lost: (game, hall) => armouries(game).delete(hall),
  });
  game.hooks.left.listen((unit) => services(game).delete(unit));
}
