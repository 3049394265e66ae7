// What defeats a shared flow field: everyone going somewhere else, and a goal that cannot be reached.
import {
  CELL_SIZE,
  LAYER_FOOT,
  ORDER_NONE,
  SLOT_MASK,
  TICKS_PER_SECOND,
  TRIP_AWAITING_ROUTE,
} from "../../host-ts/core/codes.ts";
import { type Handle, OBSTACLE_SIZE } from "../../host-ts/game/commands.ts";
import type { Match } from "../../host-ts/match/match.ts";
import { percentile, sum } from "../../host-ts/match/statistics.ts";
import { type BenchCase, type BenchContext, caseOf } from "../measure.ts";
import { OpenGround, sampleTicks, startEmptyMatch } from "./ground.ts";
import { AGENT, AGENT_RADIUS, withAgents } from "./head-on.ts";

const WANDERERS = 2000;
const CHASERS = 500;
const SECONDS = 30;
const BODY_CELLS = (2 * AGENT_RADIUS) / CELL_SIZE + 1;
const MOAT_RADIUS = 5 * OBSTACLE_SIZE;
const ISLAND_RADIUS = 3 * OBSTACLE_SIZE;

interface Scattered {
  readonly match: Match;
  readonly units: Handle[];
  randomPoint(): { x: number; y: number };
}

/** The same seed scatters them the same way each time. */
async function scatter(context: BenchContext, count: number): Promise<Scattered> {
  const [{ name, world }] = context.maps;
  const match = await startEmptyMatch(context, withAgents(world));
  const { core } = match.game;
  const ground = new OpenGround(core, core.calls.mobilityFor(LAYER_FOOT, AGENT_RADIUS), name);
  const randomPoint = () => ground.pointOf(ground.randomCell(), BODY_CELLS);
  const units = Array.from({ length: count }, randomPoint).map(({ x, y }) =>
    match.game.units.create(AGENT, 0, x, y),
  );
  return { match, units, randomPoint };
}

function sendEachElsewhere({ match, units, randomPoint }: Scattered): void {
  for (const unit of units)
    match.submit({ kind: "point", order: "move", player: 0, units: [unit], ...randomPoint() });
}

/** The quarry paces to and fro inside a ring of obstacles. */
function sendAfterUnreachable({ match, units, randomPoint }: Scattered): void {
  const { x, y } = randomPoint();
  match.submit({ kind: "paint", blocked: true, x, y, radius: MOAT_RADIUS });
  match.submit({ kind: "paint", blocked: false, x, y, radius: ISLAND_RADIUS });
  const target = match.game.units.create(AGENT, 1, x, y);
  // After the ring has been painted, which would otherwise put it outside.
  void match.advance(1).then(() => {
    match.game.core.calls.teleportUnit(target, x - OBSTACLE_SIZE, y);
    match.submit({ kind: "point", order: "patrol", player: 1, units: [target], x: x + 2 * OBSTACLE_SIZE, y });
    match.submit({ kind: "target", order: "move", player: 0, units, target });
  });
}

async function measure(
  context: BenchContext,
  name: string,
  count: number,
  send: (crowd: Scattered) => void,
): Promise<BenchCase> {
  await context.onProgress(name);
  const crowd = await scatter(context, count);
  const shared = await scatter(context, count);
  send(crowd);
  shared.match.submit({
    kind: "point",
    order: "move",
    player: 0,
    units: shared.units,
    ...shared.randomPoint(),
  });
  const { order, trip } = crowd.match.game.core.views.units;
  const ours: number[] = [];
  const sharedGoal: number[] = [];
  let secondsOfWaiting = 0;
  for (let second = 1; second <= SECONDS; second++) {
    await sampleTicks(crowd.match, TICKS_PER_SECOND, ours);
    await sampleTicks(shared.match, TICKS_PER_SECOND, sharedGoal);
    const waiting = crowd.units.filter((unit) => trip[unit & SLOT_MASK] === TRIP_AWAITING_ROUTE);
    if (waiting.length > count / 100) secondsOfWaiting = second;
  }
  const planningTicks = (secondsOfWaiting + 1) * TICKS_PER_SECOND;
  const quality = {
    "% whose order has ended":
      (100 * crowd.units.filter((unit) => order[unit & SLOT_MASK] === ORDER_NONE).length) / count,
    "seconds until 99% had a way": secondsOfWaiting + 1,
    "cost over shared-goal's until then":
      sum(ours.slice(0, planningTicks)) / sum(sharedGoal.slice(0, planningTicks)),
    "p99 ms": percentile(ours, 0.99),
  };
  crowd.match.dispose();
  shared.match.dispose();
  return caseOf(
    name,
    { ours, "shared-goal": sharedGoal },
    quality,
    (samples) => sum(samples) / samples.length,
  );
}

export async function benchManyGoals(context: BenchContext): Promise<BenchCase[]> {
  const [{ name }] = context.maps;
  return [
    await measure(context, `crowd: ${WANDERERS} goals on ${name} (mean)`, WANDERERS, sendEachElsewhere),
    await measure(
      context,
      `crowd: ${CHASERS} chase the unreachable on ${name} (mean)`,
      CHASERS,
      sendAfterUnreachable,
    ),
  ];
}
