// Everything that stands on the map before the first tick.
import { layPaintedBlight } from "../game/economy/blight.ts";
import type { Game } from "../game/game.ts";
import { addMeleeGoal } from "../game/melee/goal.ts";
import { startMelee } from "../game/melee/start.ts";
import { shareSight } from "../game/vision/alliances.ts";
import { laySightGround } from "../game/vision/ground.ts";
import type { WarcraftMap } from "../io/map/load-map.ts";
import {
  CONTROLLER_COMPUTER,
  CONTROLLER_USER,
  MAP_MASKED_AREAS_VISIBLE,
  type MapInfo,
} from "../io/map/map-info.ts";
import { RACES, type Race } from "../io/objects/definitions.ts";
import type { World } from "./load-world.ts";
import { placeUnits } from "./placed-units.ts";
import { reportStandIns } from "./stand-ins.ts";

/** The editor of patch 1.29, which doubled the players. */
const FIRST_EDITOR_FOR_24 = 6060;
const FORCE_ALLIED = 0x01;
const FORCE_SHARES_SIGHT = 0x08;
const FORCE_SHARES_CONTROL = 0x10;

export function playerSlotsOf({ editorVersion }: MapInfo): number {
  return editorVersion >= FIRST_EDITOR_FOR_24 ? 24 : 12;
}

function joinForces(game: Game, { forces, players }: MapInfo): void {
  for (const force of forces) {
    const members = players.filter(({ id }) => game.roster.exists(id) && force.players & (1 << id));
    for (const [one, other] of members.flatMap(({ id }) => members.map((member) => [id, member.id]))) {
      if (force.flags & FORCE_ALLIED) game.roster.makeAllies(one, other);
      if (force.flags & FORCE_SHARES_SIGHT) shareSight(game, one, other);
      if (force.flags & FORCE_SHARES_CONTROL) game.players[one].controllers |= 1 << other;
    }
  }
}

/** The ground and what grows on it. `races` is by player id, and wins over the map's. */
export function setUpGround(
  game: Game,
  { info, doodads, terrain }: WarcraftMap,
  races: readonly (Race | undefined)[],
): void {
  // The map's numbers count from "selectable".
  for (const { id, race } of info.players.filter(({ id }) => game.roster.exists(id)))
    game.players[id].race = races[id] ?? RACES[race - 1] ?? RACES[0];
  game.destructables.place(doodads);
  laySightGround(game);
  game.fog.isMaskTranslucent = (info.flags & MAP_MASKED_AREAS_VISIBLE) !== 0;
  layPaintedBlight(game, terrain);
  reportStandIns(game);
}

/** For where no `config` of the map's does it. A melee map's one force only lists its players. */
export function setUpTeams(game: Game, { map: { info }, isMelee }: World): void {
  if (!isMelee || info.forces.length > 1) joinForces(game, info);
}

/** For a map with no script: what the editor placed, and a melee map's bases. */
export function setUpUnits(game: Game, { map, isMelee }: World): void {
  placeUnits(game, map);
  if (!isMelee) return;
  const playing = map.info.players.filter(
    ({ id, controller }) =>
      game.roster.exists(id) && (controller === CONTROLLER_USER || controller === CONTROLLER_COMPUTER),
  );
  startMelee(game, playing);
  addMeleeGoal(game);
}
