// What a player has researched, owns and may have.
import type { Game } from "../../../game/game.ts";
import { techCount } from "../../../game/production/requirements.ts";
import { setResearchLevel } from "../../../game/production/research.ts";
import type { UnitDefinition } from "../../../io/objects/definitions.ts";
import { BOOLEAN, INTEGER, NOTHING, STRING, TYPE_ID } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER } from "../../runtime/widget-kinds.ts";
import { unitTypeNamed } from "./type-names.ts";

const UNLIMITED = 2 ** 31 - 1;
/** Research works every unit's stats out again. */
const OPERATIONS_A_UNIT = 20;

function levelOf(game: Game, player: number, id: string): number {
  return game.players[player].researched.get(id) ?? 0;
}

function research({ game, threads }: Script, player: number, id: string, level: number): void {
  const upgrade = game.objects.upgrade(id);
  if (!upgrade && !game.objects.unit(id)) game.missing.report("upgrade", id);
  const reached = Math.max(Math.min(level, upgrade?.levelCount ?? 0), 0);
  if (reached === levelOf(game, player, id)) return;
  threads.charge(game.players[player].alive * OPERATIONS_A_UNIT);
  setResearchLevel(game, player, id, reached);
}

function countTech({ game }: Script, player: number, id: string, isExact: boolean): number {
  if (!isExact) return techCount(game, player, id);
  return levelOf(game, player, id) + (game.players[player].finished.get(id) ?? 0);
}

/** Of the living. */
function countUnits(
  game: Game,
  player: number,
  withSites: boolean,
  isCounted: (type: UnitDefinition) => boolean,
): number {
  if (withSites)
    return game.units.ownedBy(player).filter((unit) => isCounted(game.units.definitionOf(unit))).length;
  let count = 0;
  for (const [id, finished] of game.players[player].finished) {
    const type = game.objects.unit(id);
    if (type && isCounted(type)) count += finished;
  }
  return count;
}

/** The type and all that it can become. */
function withUpgrades(game: Game, id: string): Set<string> {
  const types = new Set([id]);
  for (const type of types) for (const next of game.objects.unit(type)?.upgradesTo ?? []) types.add(next);
  return types;
}

export const tech: Subject = {
  title: "Research and limits",
  natives: {
    SetPlayerTechResearched: native([PLAYER, TYPE_ID, INTEGER], NOTHING, research),
    AddPlayerTechResearched: native([PLAYER, TYPE_ID, INTEGER], NOTHING, (script, player, id, levels) =>
      research(script, player, id, levelOf(script.game, player, id) + levels),
    ),
    BlzDecPlayerTechResearched: native([PLAYER, TYPE_ID, INTEGER], NOTHING, (script, player, id, levels) =>
      research(script, player, id, levelOf(script.game, player, id) - levels),
    ),
    GetPlayerTechCount: native([PLAYER, TYPE_ID, BOOLEAN], INTEGER, countTech),
    GetPlayerTechResearched: native(
      [PLAYER, TYPE_ID, BOOLEAN],
      BOOLEAN,
      (...asked) => countTech(...asked) > 0,
    ),
    SetPlayerTechMaxAllowed: native([PLAYER, TYPE_ID, INTEGER], NOTHING, ({ game }, player, id, most) => {
      if (most < 0) game.players[player].limits.delete(id);
      else game.players[player].limits.set(id, most);
    }),
    GetPlayerTechMaxAllowed: native(
      [PLAYER, TYPE_ID],
      INTEGER,
      ({ game }, player, id) => game.players[player].limits.get(id) ?? UNLIMITED,
    ),
    GetPlayerUnitCount: native([PLAYER, BOOLEAN], INTEGER, ({ game }, player, withSites) =>
      countUnits(game, player, withSites, (type) => !type.isBuilding),
    ),
    GetPlayerStructureCount: native([PLAYER, BOOLEAN], INTEGER, ({ game }, player, withSites) =>
      countUnits(game, player, withSites, (type) => type.isBuilding),
    ),
    BlzGetPlayerTownHallCount: native([PLAYER], INTEGER, ({ game }, player) =>
      countUnits(game, player, true, (type) => type.classes.includes("townhall")),
    ),
    GetPlayerTypedUnitCount: native(
      [PLAYER, STRING, BOOLEAN, BOOLEAN],
      INTEGER,
      ({ game }, player, name, withSites, orBetter) => {
        const id = unitTypeNamed(game, name) ?? "";
        const types = orBetter ? withUpgrades(game, id) : new Set([id]);
        return countUnits(game, player, withSites, (type) => types.has(type.id));
      },
    ),
  },
};
