// Repair, and the night elves' and undead's kinds of it.
import { EVERY_PLAYER } from "../../core/codes.ts";
import { ANIMATION_WORK } from "../../core/published.ts";
import type { Handle, Widget } from "../commands.ts";
import { hasUsableData } from "../economy/gold-mines.ts";
import type { Game } from "../game.ts";
import { leastBy } from "../geometry.ts";
import { autocastSwitch } from "../orders/autocast.ts";
import { finishTask } from "../orders/dispatch.ts";
import { IMPOSSIBLE, type OrderKind, type Refusal } from "../orders/order.ts";
import { approach, defineTask, standBusy, wakeAfter } from "../orders/tasks.ts";
import type { AbilityBehaviour } from "../rules.ts";
import { setLooseBody } from "../units/presence.ts";
import type { UnitAbility } from "../units/unit-stats.ts";
import { faceWidget, gapTo } from "../widgets.ts";
import { joinCrew, WORK_SECONDS } from "./crews.ts";
import { type Credit, payShare } from "./dues.ts";
import { siteOf } from "./sites.ts";

export const REPAIR_CODE = "Arep";
const ORDER_NAMES = { [REPAIR_CODE]: "repair", Aren: "renew", Arst: "restoration" };
/** A target that has moved this far beyond the ability's range is followed. */
const RANGE_SLACK = 64;

function checkTarget(game: Game, worker: Handle, target: Widget, ability: UnitAbility): Refusal | undefined {
  const { units } = game;
  if (!units.isInWorld(target) || target === worker) return "Targetrepair";
  const { isBuilding, classes } = units.definitionOf(target);
  if (!game.roster.areFriends(units.ownerOf(worker), units.ownerOf(target))) return "Targetally";
  if (!isBuilding && !classes.includes("mechanical")) return "Targetrepair";
  if (classes.includes("ancient") && ability.targets.includes("nonancient")) return "Notancient";
  if (units.statsOf(target).isBeyondRepair) return "Notliquidfirebldg";
  const site = siteOf(game, target);
  if (site) return site.needsWorkers && ability.code === REPAIR_CODE ? undefined : "Underconstruction";
  if (!hasUsableData(game, ability, ability.data[1])) return IMPOSSIBLE;
  return units.missingLifeOf(target) > 0 ? undefined : "RepairHPmaxed";
}

interface Repair {
  readonly target: Handle;
  readonly code: string;
  readonly credit: Credit;
}

/** A whole repair costs Data A of the target's repair price, and takes Data B of its repair time. */
function mend(game: Game, worker: Handle, { target, credit }: Repair, { data }: UnitAbility): void {
  const { units } = game;
  const [costRatio, timeRatio] = data;
  const { repairPrice, repairTime } = units.definitionOf(target);
  const { life } = units.statsOf(target);
  const share = Math.min(
    WORK_SECONDS / Math.max(repairTime * timeRatio, WORK_SECONDS),
    units.missingLifeOf(target) / life,
  );
  const refusal = payShare(game, units.ownerOf(worker), credit, repairPrice, share * Math.max(costRatio, 0));
  if (refusal) {
    finishTask(game, worker, refusal);
    return;
  }
  units.heal(target, share * life);
  wakeAfter(game, worker, WORK_SECONDS);
}

const repairing = defineTask<Repair>("repair", {
  start(game, worker, { target }) {
    setLooseBody(game, worker, "worker");
    approach(game, worker, target);
  },
  arrived(game, worker, { target }, isInReach) {
    if (!isInReach) return finishTask(game, worker, IMPOSSIBLE);
    faceWidget(game, worker, target);
    standBusy(game, worker, ANIMATION_WORK);
    return wakeAfter(game, worker, WORK_SECONDS);
  },
  woke(game, worker, task) {
    const ability = game.units.abilityOf(worker, task.code);
    if (!ability || checkTarget(game, worker, task.target, ability)) finishTask(game, worker);
    else if (gapTo(game, worker, task.target) > ability.range + RANGE_SLACK)
      approach(game, worker, task.target);
    else mend(game, worker, task, ability);
  },
});

const repair: OrderKind<UnitAbility> = {
  aims: ["target"],
  check: (game, worker, { target = 0 }, ability) => checkTarget(game, worker, target, ability),
  start(game, worker, { target = 0 }, { code, data }) {
    if (siteOf(game, target)) joinCrew(game, worker, target, data);
    else repairing.begin(game, worker, { target, code, credit: { gold: 0, lumber: 0 } });
  },
};

/** It leaves sites alone, since helping to build costs more, and does not start what its player cannot pay for. */
function chooseRepair(game: Game, worker: Handle, ability: UnitAbility): Handle | undefined {
  const { units } = game;
  const { gold, lumber } = game.players[units.ownerOf(worker)];
  const near = units.inRange(
    units.positionOf(worker),
    units.definitionOf(worker).acquisitionRange,
    EVERY_PLAYER,
  );
  return leastBy(near, (target) => {
    if (siteOf(game, target) || checkTarget(game, worker, target, ability)) return Infinity;
    const { repairPrice } = units.definitionOf(target);
    const isAffordable = (gold > 0 || repairPrice.gold === 0) && (lumber > 0 || repairPrice.lumber === 0);
    return isAffordable ? gapTo(game, worker, target) : Infinity;
  });
}

function behaviourFor(name: string): AbilityBehaviour {
  const [onOrder, offOrder] = [`${name}on`, `${name}off`];
  return {
    orders: { [name]: repair, [onOrder]: autocastSwitch(true), [offOrder]: autocastSwitch(false) },
    smart: (game, worker, target, ability) => (checkTarget(game, worker, target, ability) ? undefined : name),
    autocast: {
      onOrder,
      offOrder,
      choose(game, worker, ability) {
        const target = chooseRepair(game, worker, ability);
        return target === undefined ? undefined : { name, target };
      },
    },
  };
}

export function installRepair({ rules }: Game): void {
  for (const [code, name] of Object.entries(ORDER_NAMES)) rules.abilities.set(code, behaviourFor(name));
}
