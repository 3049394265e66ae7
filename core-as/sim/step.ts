// One tick of the core.
import {
  PHASE_COLLIDE,
  PHASE_COUNT,
  PHASE_GRID,
  PHASE_MISSILES,
  PHASE_PATHS,
  PHASE_PUBLISH,
  PHASE_STEER,
  PHASE_THINK,
  PHASE_VISION,
} from "../layout/codes";
import { EVENT_COUNT, PHASE_MILLISECONDS, TICK } from "../layout/memory";
import { collideAll } from "./collision/collide";
import { flyMissiles } from "./combat/missiles";
import { publish, regenerateAll } from "./publish";
import { buildSpatialGrid } from "./spatial-grid";
import { steerAll } from "./steer";
import { thinkAll } from "./think";
import { now } from "./timer";
import { beginSearches, finishSearches } from "./trips/path-budget";
import { currentTick } from "./unit";
import { moveStamps } from "./vision/eyes";
import { markSeen } from "./vision/seen";

let phaseStart: f64 = 0;

/** The clock only measures; nothing that it says reaches the state. */
function endPhase(phase: i32): void {
  const time = now();
  store<f32>(
    phase << 2,
    load<f32>(phase << 2, PHASE_MILLISECONDS) + <f32>(time - phaseStart),
    PHASE_MILLISECONDS,
  );
  phaseStart = time;
}

export function step(): void {
  store<i32>(TICK, currentTick() + 1);
  store<i32>(EVENT_COUNT, 0);
  for (let phase = 0; phase < PHASE_COUNT; phase++) store<f32>(phase << 2, 0, PHASE_MILLISECONDS);
  phaseStart = now();

  moveStamps();
  markSeen();
  endPhase(PHASE_VISION);
  buildSpatialGrid();
  endPhase(PHASE_GRID);
  thinkAll();
  endPhase(PHASE_THINK);
  // Nothing from here to `finishSearches` reads a field or a route, so helpers search meanwhile.
  beginSearches();
  endPhase(PHASE_PATHS);
  steerAll();
  endPhase(PHASE_STEER);
  collideAll();
  endPhase(PHASE_COLLIDE);
  flyMissiles();
  endPhase(PHASE_MISSILES);
  regenerateAll();
  publish();
  endPhase(PHASE_PUBLISH);
  finishSearches();
  endPhase(PHASE_PATHS);
}
