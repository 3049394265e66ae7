// Dents and waves in the terrain, which are only drawn.
import { surroundings } from "../../../ui/stage/surroundings.ts";
import { type Deformation, type DeformationShape, phaseOf } from "../../../ui/world/deformations.ts";
import { keepWhere } from "../../../ui/world/kept.ts";
import { defineHandle, destroyHandle, type Held } from "../../runtime/handles.ts";
import { BOOLEAN, INTEGER, NOTHING, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { DURATION, matchSeconds, share } from "./shown.ts";

/** Beyond this, the oldest goes. */
const MOST_DEFORMATIONS = 512;
const LARGEST_RADIUS = 2048;
const SHORTEST_PERIOD = 0.01;
const SWEEP_TICKS = 32;

const DEFORMATION = defineHandle<Deformation>("terraindeformation", { isLocal: true });
/** x, y and radius. */
const CIRCLE = [REAL, REAL, REAL] as const;

function keepOnly(script: Script, accepts: (deformation: Deformation) => boolean): void {
  keepWhere(surroundings(script.stage).deformations, (deformation) => {
    if (accepts(deformation)) return true;
    destroyHandle(script, deformation as Held<Deformation>);
    return false;
  });
}

function deform(
  script: Script,
  x: number,
  y: number,
  radius: number,
  seconds: number,
  shape: DeformationShape,
) {
  const { deformations } = surroundings(script.stage);
  const [oldest] = deformations;
  if (deformations.length >= MOST_DEFORMATIONS) keepOnly(script, (other) => other !== oldest);
  const start = matchSeconds(script);
  const made = DEFORMATION.create(script, {
    shape,
    x,
    y,
    radius: Math.min(Math.abs(radius), LARGEST_RADIUS),
    start,
    seconds,
  });
  deformations.push(made);
  return made;
}

export const deformations: Subject = {
  title: "Terrain deformation",
  natives: {
    TerrainDeformCrater: native(
      [...CIRCLE, REAL, DURATION, BOOLEAN],
      DEFORMATION,
      (script, x, y, radius, depth, seconds, isPermanent) =>
        deform(script, x, y, radius, seconds, { kind: "crater", depth, isPermanent }),
    ),
    TerrainDeformRipple: native(
      [...CIRCLE, REAL, DURATION, INTEGER, REAL, REAL, REAL, BOOLEAN],
      DEFORMATION,
      (script, x, y, radius, depth, seconds, _count, spaceWaves, timeWaves, firstShare, onlySinks) =>
        deform(script, x, y, radius, seconds, {
          kind: "ripple",
          depth,
          spaceWaves,
          timeWaves,
          firstShare: share(firstShare),
          onlySinks,
        }),
    ),
    TerrainDeformWave: native(
      [REAL, REAL, REAL, REAL, REAL, REAL, REAL, REAL, DURATION, INTEGER],
      DEFORMATION,
      (script, x, y, towardsX, towardsY, distance, speed, radius, depth) => {
        const stretch = distance / (Math.hypot(towardsX, towardsY) || 1);
        const shape = { kind: "wave", depth, east: towardsX * stretch, north: towardsY * stretch } as const;
        return deform(script, x, y, radius, speed > 0 ? Math.abs(distance) / speed : 0, shape);
      },
    ),
    TerrainDeformRandom: native(
      [...CIRCLE, REAL, REAL, DURATION, DURATION],
      DEFORMATION,
      (script, x, y, radius, least, most, seconds, period) =>
        deform(script, x, y, radius, seconds, {
          kind: "random",
          least,
          most,
          period: Math.max(period, SHORTEST_PERIOD),
        }),
    ),
    TerrainDeformStop: native([DEFORMATION, DURATION], NOTHING, (script, deformation, seconds) => {
      deformation.fading ??= { start: matchSeconds(script), seconds };
    }),
    TerrainDeformStopAll: native([], NOTHING, (script) => keepOnly(script, () => false)),
  },
  install: (script) =>
    script.hooks.tick.listen(() => {
      if (script.game.tick % SWEEP_TICKS === 0)
        keepOnly(script, (deformation) => phaseOf(deformation, matchSeconds(script)) !== "over");
    }),
};
