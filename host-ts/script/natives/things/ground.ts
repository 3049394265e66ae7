// Blight, and where the ground lets units go.
import { CELL_NO_BUILD, CELL_NO_FLY, CELL_NO_WALK, CELL_NOT_WATER } from "../../../core/codes.ts";
import { isBlighted, setBlight, setBlightIn } from "../../../game/economy/blight.ts";
import type { Game } from "../../../game/game.ts";
import type { Area } from "../../../game/game-view.ts";
import { type Point, squareAround } from "../../../game/geometry.ts";
import { limit } from "../../../game/limit.ts";
import { groundFlagsAt, setGroundFlags } from "../../../game/scenery/ground-flags.ts";
import { TILE_SIZE } from "../../../io/map/terrain.ts";
import { ENUMERATIONS } from "../../api/enumerations.ts";
import { BOOLEAN, enumerated, NOTHING, optional, REAL } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { LOCATION, RECT } from "../basics/places.ts";

const TYPES = ENUMERATIONS.pathingtype;
const PATHING_TYPE = enumerated("pathingtype");
/** Blight belongs to no player. */
const ANYONE = optional(PLAYER);
const MENDING_OPERATIONS = 200;

/** A way is barred where all of its flags are set. */
const BARRING_FLAGS = new Map<number, number>([
  [TYPES.PATHING_TYPE_WALKABILITY, CELL_NO_WALK],
  [TYPES.PATHING_TYPE_PEONHARVESTPATHING, CELL_NO_WALK],
  [TYPES.PATHING_TYPE_FLYABILITY, CELL_NO_FLY],
  [TYPES.PATHING_TYPE_BUILDABILITY, CELL_NO_BUILD],
  [TYPES.PATHING_TYPE_FLOATABILITY, CELL_NOT_WATER],
  [TYPES.PATHING_TYPE_AMPHIBIOUSPATHING, CELL_NO_WALK | CELL_NOT_WATER],
  [TYPES.PATHING_TYPE_ANY, CELL_NO_WALK | CELL_NO_FLY | CELL_NO_BUILD | CELL_NOT_WATER],
]);

function isBarred(game: Game, place: Point, type: number): boolean {
  if (type === TYPES.PATHING_TYPE_BLIGHTPATHING) return !isBlighted(game, place);
  const flags = BARRING_FLAGS.get(type);
  return flags !== undefined && (groundFlagsAt(game, place) & flags) === flags;
}

function setPathable({ game, threads }: Script, x: number, y: number, type: number, isOpen: boolean): void {
  const place = { x, y };
  const before = groundFlagsAt(game, place);
  const flags = BARRING_FLAGS.get(type) ?? 0;
  threads.charge(MENDING_OPERATIONS);
  if (type === TYPES.PATHING_TYPE_BLIGHTPATHING) blightPoint(game, place, isOpen);
  else setGroundFlags(game, place, isOpen ? before & ~flags : before | flags);
}

function blightPoint(game: Game, place: Point, isAdded: boolean): void {
  setBlightIn(game, squareAround(place, TILE_SIZE / 2), isAdded);
}

function chargeFor({ threads, game: { terrain } }: Script, { minX, minY, maxX, maxY }: Area): void {
  const columns = limit((maxX - minX) / TILE_SIZE, 1, terrain.width);
  threads.charge(Math.ceil(columns * limit((maxY - minY) / TILE_SIZE, 1, terrain.height)));
}

function blightCircle(script: Script, centre: Point, radius: number, isAdded: boolean): void {
  chargeFor(script, squareAround(centre, radius));
  setBlight(script.game, centre, radius, isAdded);
}

export const ground: Subject = {
  title: "Blight and pathing",
  natives: {
    SetBlight: native([ANYONE, REAL, REAL, REAL, BOOLEAN], NOTHING, (script, _, x, y, radius, isAdded) =>
      blightCircle(script, { x, y }, radius, isAdded),
    ),
    SetBlightLoc: native([ANYONE, LOCATION, REAL, BOOLEAN], NOTHING, (script, _, centre, radius, isAdded) =>
      blightCircle(script, centre, radius, isAdded),
    ),
    SetBlightRect: native([ANYONE, RECT, BOOLEAN], NOTHING, (script, _, rect, isAdded) => {
      chargeFor(script, rect);
      setBlightIn(script.game, rect, isAdded);
    }),
    SetBlightPoint: native([ANYONE, REAL, REAL, BOOLEAN], NOTHING, ({ game }, _, x, y, isAdded) =>
      blightPoint(game, { x, y }, isAdded),
    ),
    IsPointBlighted: native([REAL, REAL], BOOLEAN, ({ game }, x, y) => isBlighted(game, { x, y })),
    // As in the game, it gives the opposite of what its name says.
    IsTerrainPathable: native([REAL, REAL, PATHING_TYPE], BOOLEAN, ({ game }, x, y, type) =>
      isBarred(game, { x, y }, type),
    ),
    SetTerrainPathable: native([REAL, REAL, PATHING_TYPE, BOOLEAN], NOTHING, setPathable),
  },
};
