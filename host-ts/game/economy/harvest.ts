// The orders of workers who carry: peasants and peons, and ghouls, who take only lumber.
import type { Handle, Widget } from "../commands.ts";
import type { Game } from "../game.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import type { AbilityBehaviour } from "../rules.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { ANY_DISTANCE } from "./find-tree.ts";
import {
  coverCodeOf,
  HAUNTED_CODE,
  hasUsableData,
  isOpenMine,
  MINE_CODE,
  nearestOpenMine,
} from "./gold-mines.ts";
import { goldCapacity, HARVEST_CODE, mineGold, mineWork } from "./gold-trip.ts";
import { loadOf } from "./loads.ts";
import { chopLumber, LUMBER_ONLY_CODE, treeNear, treeToResume } from "./lumber-trip.ts";
import { canReturnAt, nearestDropOff, returnLoad } from "./return-trip.ts";

function checkAxe(game: Game, ability: UnitAbility): Refusal | undefined {
  const [damage, capacity] = ability.data;
  return hasUsableData(game, ability, damage, Math.trunc(capacity), ability.duration)
    ? undefined
    : IMPOSSIBLE;
}

function checkMine(game: Game, worker: Handle, mine: Handle, ability: UnitAbility): Refusal | undefined {
  const works = game.units.abilityOf(mine, MINE_CODE);
  if (!works || !isOpenMine(game, mine)) return IMPOSSIBLE;
  const { seconds, capacity } = mineWork(game, mine);
  const isUsable =
    hasUsableData(game, ability, goldCapacity(game, worker)) && hasUsableData(game, works, seconds, capacity);
  return isUsable ? undefined : IMPOSSIBLE;
}

function checkSource(game: Game, worker: Handle, source: Widget, ability: UnitAbility): Refusal | undefined {
  if (game.destructables.isLiveTree(source)) return checkAxe(game, ability);
  if (ability.code === LUMBER_ONLY_CODE) return "Targettree";
  if (isOpenMine(game, source)) return checkMine(game, worker, source, ability);
  const cover = coverCodeOf(game, source);
  if (!cover) return "Targgetresources";
  return cover === HAUNTED_CODE ? "Notblightedmine" : "Notentangledmine";
}

const harvest: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, worker, { target = 0 }, ability) => checkSource(game, worker, target, ability),
  start(game, worker, { target = 0 }) {
    if (target > 0) mineGold(game, worker, target);
    else chopLumber(game, worker, target, "move-to-lumber");
  },
};

const returnResources: OrderKind<UnitAbility> = {
  aims: ["none", "target"],
  check(game, worker, { target }) {
    const load = loadOf(game, worker);
    if (!load) return IMPOSSIBLE;
    const hasDropOff = target
      ? canReturnAt(game, worker, target, load.resource)
      : nearestDropOff(game, worker, load.resource);
    return hasDropOff ? undefined : "Nodropoff";
  },
  start: (game, worker, { target }) => returnLoad(game, worker, loadOf(game, worker)?.source ?? 0, target),
};

/** Back to the mine or forest after a deposit. */
const resumeHarvesting: OrderKind<UnitAbility> = {
  aims: ["target"],
  takesAbsentTarget: true,
  check: (game, worker, { target = 0 }, ability) =>
    target > 0 ? checkMine(game, worker, target, ability) : checkAxe(game, ability),
  start(game, worker, { target = 0 }) {
    if (target > 0) {
      game.hooks.harvest.raise("resume-gold", worker, target);
      mineGold(game, worker, target);
      return;
    }
    const tree = treeToResume(game, worker, target);
    if (tree === undefined) finishTask(game, worker);
    else chopLumber(game, worker, tree, "resume-lumber");
  },
};

/** An order with no target that picks one, and is then `order` at that target. With none to pick it is refused. */
export function automatic(
  order: OrderKind<UnitAbility>,
  pick: (game: Game, worker: Handle, ability: UnitAbility) => Widget | undefined,
): OrderKind<UnitAbility> {
  return {
    aims: ["none"],
    check(game, worker, given, ability) {
      const target = pick(game, worker, ability);
      return target === undefined ? IMPOSSIBLE : order.check?.(game, worker, { ...given, target }, ability);
    },
    start: (game, worker, given, ability) =>
      order.start(game, worker, { ...given, target: pick(game, worker, ability) }, ability),
  };
}

const lumberOrders = {
  harvest,
  returnresources: returnResources,
  resumeharvesting: resumeHarvesting,
  autoharvestlumber: automatic(harvest, (game, worker) =>
    treeNear(game, worker, game.units.positionOf(worker), ANY_DISTANCE),
  ),
};

const carrier: AbilityBehaviour = {
  smart(game, worker, target, { code }) {
    if (game.destructables.isLiveTree(target) || (code === HARVEST_CODE && isOpenMine(game, target)))
      return "harvest";
    const load = loadOf(game, worker);
    return load && canReturnAt(game, worker, target, load.resource) ? "returnresources" : undefined;
  },
  button: (game, worker) =>
    loadOf(game, worker) ? { order: "returnresources", isToggledOn: true } : { order: "harvest" },
};

export function installHarvest({ rules }: Game): void {
  const autoharvestgold = automatic(harvest, (game, worker) =>
    nearestOpenMine(game, game.units.positionOf(worker)),
  );
  rules.abilities.set(HARVEST_CODE, { ...carrier, orders: { ...lumberOrders, autoharvestgold } });
  rules.abilities.set(LUMBER_ONLY_CODE, { ...carrier, orders: lumberOrders });
}
