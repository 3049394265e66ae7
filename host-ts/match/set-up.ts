// Everything that stands on the map before the first tick.
import { layPaintedBlight } from "../game/economy/blight.ts";
import type { Game } from "../game/game.ts";
import { shareSight } from "../game/vision/alliances.ts";
import { laySightGround } from "../game/vision/ground.ts";
import {
  CONTROLLER_COMPUTER,
  CONTROLLER_USER,
  MAP_MASKED_AREAS_VISIBLE,
  type MapInfo,
} from "../io/map/map-info.ts";
import { RACES, type Race } from "../io/objects/definitions.ts";
import { addBattleGoal, addMeleeGoal } from "./goals.ts";
import type { World } from "./load-world.ts";
import { startMelee } from "./melee-start.ts";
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

/** `races` is by player id, and wins over the map's. `hasArmies` leaves a melee map's bases out, for a plain battle. */
export function setUpMap(
  game: Game,
  { map, isMelee }: World,
  races: readonly (Race | undefined)[],
  hasArmies: boolean,
): void {
  const { info } = map;
  const players = info.players.filter(({ id }) => game.roster.exists(id));
  // The map's numbers count from "selectable".
  for (const { id, race } of players) game.players[id].race = races[id] ?? RACES[race - 1] ?? RACES[0];
  game.destructables.place(map.doodads);
  laySightGround(game);
  game.fog.isMaskTranslucent = (info.flags & MAP_MASKED_AREAS_VISIBLE) !== 0;
  layPaintedBlight(game, map.terrain);
  reportStandIns(game);
  if (map.script) game.missing.report("script", map.script.path);
  if (hasArmies) {
    addBattleGoal(game);
    return;
  }
  // A melee map's one force only lists its players.
  if (!isMelee || info.forces.length > 1) joinForces(game, info);
  placeUnits(game, map);
  const playing = players.filter(
    ({ controller }) => controller === CONTROLLER_USER || controller === CONTROLLER_COMPUTER,
  );
  if (!isMelee) return;
  startMelee(game, playing);
  addMeleeGoal(game);
}
