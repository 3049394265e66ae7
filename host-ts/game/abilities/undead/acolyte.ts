// Unsummoning a building, and the sacrifice that makes a shade.
import type { Handle } from "../../commands.ts";
import { FREE, grant } from "../../economy/stock.ts";
import type { Game } from "../../game.ts";
import { finishTask, issueOrder } from "../../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../../orders/order.ts";
import { approach, defineTask, endTask } from "../../orders/tasks.ts";
import { RESOURCES } from "../../players.ts";
import { addJob, cancelJob, jobsOf } from "../../production/jobs.ts";
import { applyBuff, type BuffCast, defineBuff, entry, hasBuff, spell, takeLife } from "../../spells/index.ts";
import { defineState } from "../../state.ts";
import { killUnit, removeUnit } from "../../units/lifecycle.ts";
import { hideUnit, revealUnit } from "../../units/presence.ts";
import type { UnitAbility } from "../../units/unit-stats.ts";
import { gapTo } from "../../widgets.ts";

const VICTIM_CODE = "Alam";
const PIT_CODE = "Asac";
const VICTIMS_ORDER = "requestsacrifice";
/** The game fixes it; no field of either ability names it. */
const SHADE = "ushd";
/** So that the sum of many shares cannot fall a coin short of the whole. */
const ROUNDING_SLACK = 1e-4;

/** Takes Data B life, and pays for it. Its amount is the share of the building that has been paid for so far. */
function dismantle({ game, target, buff, data: [salvage, lifePerSecond] }: BuffCast): void {
  const { definition, life, owner } = game.units.statsOf(target);
  const left = game.units.lifeOf(target);
  const taken = lifePerSecond > 0 ? Math.min(lifePerSecond, left) : left;
  const paid = buff.amount;
  buff.amount = Math.min(paid + taken / life, 1);
  for (const resource of RESOURCES) {
    const worth = (share: number) =>
      Math.floor(definition.price[resource] * salvage * share + ROUNDING_SLACK);
    const due = worth(buff.amount) - worth(paid);
    if (due > 0) grant(game, owner, resource, due, target);
  }
  if (left - taken < 1) killUnit(game, target);
  else takeLife(game, target, taken);
}

const DISSOLVING = defineBuff("unsummon", {
  polarity: "neutral",
  stats(stats) {
    Object.assign(stats, {
      isPaused: true,
      isBeyondRepair: true,
      lifeRegeneration: 0,
      conditionalRegeneration: 0,
    });
  },
  pulse: dismantle,
});

const unsummon = spell("Auns", {
  order: "unsummon",
  aim: "unit",
  check({ game, target }) {
    if (target < 0) return "Notthisunit";
    if (game.units.statsOf(target).isUnfinished) return "Underconstruction";
    return hasBuff(game, target, DISSOLVING) ? "Notunsummoned" : undefined;
  },
  effect: (cast) => applyBuff(cast, cast.target, DISSOLVING, { seconds: 0 }),
});

/** By pit, the acolyte inside. Its job is the first of the pit's queue. */
const victims = defineState("sacrifices", () => new Map<Handle, Handle>());

function checkSacrifice(game: Game, victim: Handle, pit: Handle): Refusal | undefined {
  const { units } = game;
  const isOwn =
    units.isInWorld(victim) && units.isInWorld(pit) && units.ownerOf(victim) === units.ownerOf(pit);
  if (!isOwn || !game.objects.unit(SHADE)) return IMPOSSIBLE;
  return jobsOf(game, pit).length > 0 ? "Pitalreadysacrificing" : undefined;
}

/** The shade takes over the acolyte's food. */
function enterPit(game: Game, victim: Handle, pit: Handle): void {
  const seconds = game.objects.unit(SHADE)?.buildTime ?? 0;
  endTask(game, victim);
  hideUnit(game, victim);
  victims(game).set(pit, victim);
  addJob(game, pit, { kind: "train", typeId: SHADE, price: FREE, seconds, food: 0 });
}

const goingToPit = defineTask<Handle>("go to the pit", {
  start: (game, victim, pit) => approach(game, victim, pit),
  arrived(game, victim, pit, isInReach) {
    const refusal = isInReach ? checkSacrifice(game, victim, pit) : IMPOSSIBLE;
    if (refusal) finishTask(game, victim, refusal);
    else enterPit(game, victim, pit);
  },
});

const offerOneself: OrderKind<UnitAbility> = {
  aims: ["target"],
  burden: (game, victim, { target = 0 }) => gapTo(game, victim, target),
  check: (game, victim, { target = 0 }) =>
    game.units.abilityOf(target, PIT_CODE) ? checkSacrifice(game, victim, target) : "Targetpit",
  start: (game, victim, { target = 0 }) => goingToPit.begin(game, victim, target),
};

const callVictim: OrderKind<UnitAbility> = {
  aims: ["target"],
  isInstant: true,
  burden: (game, pit, { target = 0 }) => gapTo(game, pit, target),
  check: (game, pit, { target = 0 }) =>
    game.units.abilityOf(target, VICTIM_CODE) ? checkSacrifice(game, target, pit) : "Targetacolyte",
  start: (game, pit, { target = 0 }) => issueOrder(game, target, { name: VICTIMS_ORDER, target: pit }),
};

function installSacrifice(game: Game): void {
  game.hooks.job.listen((stage, _, pit, typeId) => {
    const victim = victims(game).get(pit);
    if (victim === undefined || stage === "started" || typeId !== SHADE) return;
    victims(game).delete(pit);
    if (stage === "finished") removeUnit(game, victim);
    else revealUnit(game, victim);
  });
  game.hooks.left.listen((unit) => {
    for (const [pit, victim] of victims(game)) if (victim === unit) cancelJob(game, pit, 0);
  });
}

export const ACOLYTE = [
  unsummon,
  entry(VICTIM_CODE, { orders: { [VICTIMS_ORDER]: offerOneself } }),
  entry(PIT_CODE, { orders: { sacrifice: callVictim } }, installSacrifice),
];
