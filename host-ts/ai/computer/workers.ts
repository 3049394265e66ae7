// Keeps every worker at gold or lumber, and the buildings whole.
import type { Handle } from "../../game/commands.ts";
import { buildPlanOf } from "../../game/construction/build.ts";
import { siteOf } from "../../game/construction/sites.ts";
import { ANY_DISTANCE } from "../../game/economy/find-tree.ts";
import { treeNear } from "../../game/economy/lumber-trip.ts";
import { leastBy, type Point } from "../../game/geometry.ts";
import { isIdle } from "../../game/orders/dispatch.ts";
import { taskKindOf } from "../../game/orders/tasks.ts";
import { hallsOf, hostilesNear } from "./intelligence.ts";
import { LUMBER } from "./mind.ts";
import { workingMines } from "./mines.ts";
import { healthOf } from "./strength.ts";
import type { Turn } from "./turn.ts";

/** In choosing a builder, as distance: it would rather take one with no job, and then one from the trees. */
const BURDENS = { none: 0, lumber: 1500, gold: 6000 };
const LUMBER_GLUT = 500;
const GOLD_GLUT = 600;
const LUMBER_DEARTH = 150;
const FEWEST_LUMBERJACKS = 2;
const WORTH_REPAIRING = 0.6;
const DANGER_REACH = 800;
const MENDING_TASKS = ["raise building", "repair"];
const NEAR_HOME = 1200;

export function lumberjacksWanted({ me, plan, scale }: Turn): number {
  if (me.lumber > LUMBER_GLUT * scale) return Math.max(Math.floor(plan.lumberjacks / 2), FEWEST_LUMBERJACKS);
  const isShort = me.gold > GOLD_GLUT * scale && me.lumber < LUMBER_DEARTH * scale;
  return isShort ? Math.ceil(plan.lumberjacks * 1.5) : plan.lumberjacks;
}

function isFree(turn: Turn, worker: Handle): boolean {
  const { game, mind } = turn;
  if (worker === mind.scout || !game.units.heedsOrders(worker) || buildPlanOf(game, worker)) return false;
  return mind.jobs.has(worker) || taskKindOf(game, worker) === undefined;
}

/** The builder that can best be spared for something at a place. */
export function spareWorker(turn: Turn, place: Point): Handle | undefined {
  return leastBy(turn.workers, (worker) => {
    if (turn.typeOf(worker) !== turn.plan.worker || !isFree(turn, worker)) return Infinity;
    const job = turn.mind.jobs.get(worker);
    const burden = job === undefined ? BURDENS.none : job === LUMBER ? BURDENS.lumber : BURDENS.gold;
    return turn.distanceTo(worker, place) + burden;
  });
}

function crewOf({ mind }: Turn, job: Handle): Handle[] {
  return [...mind.jobs].flatMap(([worker, its]) => (its === job ? [worker] : []));
}

function staffMine(turn: Turn, mine: Handle): void {
  const { mind, aptitude, plan } = turn;
  if (crewOf(turn, mine).length >= aptitude.minersPerMine) return;
  const place = turn.placeOf(mine);
  const others = turn.workers.filter(
    (worker) =>
      turn.typeOf(worker) === plan.worker &&
      (mind.jobs.get(worker) ?? LUMBER) === LUMBER &&
      isFree(turn, worker),
  );
  const jobless = others.filter((worker) => !mind.jobs.has(worker));
  const canSpareLumberjack =
    crewOf(turn, LUMBER).length > FEWEST_LUMBERJACKS || crewOf(turn, mine).length === 0;
  const miner = turn.nearest(jobless.length === 0 && canSpareLumberjack ? others : jobless, place);
  if (!miner || !turn.attempt(miner, "harvest", mine)) return;
  mind.jobs.set(miner, mine);
  staffMine(turn, mine);
}

function sendForLumber(turn: Turn, worker: Handle): void {
  const tree = treeNear(turn.game, worker, turn.home, ANY_DISTANCE);
  const isNearHome = turn.distanceTo(worker, turn.home) <= NEAR_HOME;
  const isSent = isNearHome
    ? turn.attempt(worker, "autoharvestlumber")
    : tree !== undefined && turn.attempt(worker, "harvest", tree);
  if (isSent) turn.mind.jobs.set(worker, LUMBER);
}

/** Where lumberjacks are soldiers too, they change trade as the need does. */
function draftLumberjacks(turn: Turn): void {
  const { plan, mind, home } = turn;
  const crew = crewOf(turn, LUMBER);
  const wanted = lumberjacksWanted(turn);
  if (crew.length > wanted) {
    turn.order([crew[0]], "stop");
    mind.jobs.delete(crew[0]);
  } else if (crew.length < wanted) {
    const able = turn.soldiers.filter(
      (unit) => turn.typeOf(unit) === plan.lumberjack && !mind.jobs.has(unit),
    );
    const recruit = turn.nearest(able, home);
    if (recruit) sendForLumber(turn, recruit);
  }
}

function needsMending({ game }: Turn, building: Handle): boolean {
  const site = siteOf(game, building);
  return site ? site.pace === 0 : healthOf(game, building) < WORTH_REPAIRING;
}

/** One at a time: a site that has lost its builder, or a battered building. */
function mend(turn: Turn): void {
  const { game, mind } = turn;
  const menders = turn.workers.filter((worker) => MENDING_TASKS.includes(taskKindOf(game, worker) ?? ""));
  const sites = turn.buildings.filter((building) => siteOf(game, building)?.pace);
  const building = turn.buildings.find(
    (unit) => needsMending(turn, unit) && hostilesNear(turn, turn.placeOf(unit), DANGER_REACH).length === 0,
  );
  if (!building || menders.length > sites.length) return;
  const worker = spareWorker(turn, turn.placeOf(building));
  if (worker && turn.attempt(worker, "smart", building)) mind.jobs.delete(worker);
}

export function employWorkers(turn: Turn): void {
  const { game, mind, plan } = turn;
  const mines = workingMines(turn);
  for (const [worker, job] of mind.jobs) {
    const hasStopped = game.units.isInWorld(worker) && taskKindOf(game, worker) === undefined;
    if (!turn.owns(worker) || hasStopped || (job !== LUMBER && !mines.includes(job)))
      mind.jobs.delete(worker);
  }
  mend(turn);
  for (const mine of mines) staffMine(turn, mine);
  if (plan.lumberjack !== plan.worker) draftLumberjacks(turn);
  else
    for (const worker of turn.workers)
      if (!mind.jobs.has(worker) && isFree(turn, worker)) sendForLumber(turn, worker);
  for (const building of hallsOf(turn)) if (isIdle(game, building)) turn.attempt(building, "autoentangle");
}
