import { type Expression, FILTER, passes } from "../../runtime/conditions.ts";
import { defineHandle, destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, CODE, INTEGER, NOTHING } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import { PICKS } from "../../runtime/picks.ts";
import type { Script } from "../../runtime/script.ts";
import { PLAYER, UNIT } from "../../runtime/widget-kinds.ts";
import { seatsOf } from "./seats.ts";

interface Force {
  /** A bit for each. */
  players: number;
}

export const FORCE = defineHandle<Force>("force");

function isInForce({ players }: Force, player: number): boolean {
  return (players & (1 << player)) !== 0;
}

export function playersOf({ game }: Script, force: Force): number[] {
  return game.players.map(({ id }) => id).filter((id) => isInForce(force, id));
}

/** The neutral players and empty seats are never found. */
function gather(
  script: Script,
  force: Force,
  isWanted: (player: number) => boolean,
  filter?: Expression,
  most = Infinity,
): void {
  let left = most;
  force.players = 0;
  for (const [player, seat] of seatsOf(script).entries()) {
    if (left <= 0 || seat.state === "empty" || script.game.roster.isNeutral(player) || !isWanted(player))
      continue;
    if (!passes(script, filter, PICKS.GetFilterPlayer, player)) continue;
    force.players |= 1 << player;
    left--;
  }
}

export const forces: Subject = {
  title: "Forces",
  natives: {
    CreateForce: native([], FORCE, (script) => FORCE.create(script, { players: 0 })),
    DestroyForce: native([FORCE], NOTHING, destroyHandle),
    ForceAddPlayer: native([FORCE, PLAYER], NOTHING, (_, force, player) => {
      force.players |= 1 << player;
    }),
    ForceRemovePlayer: native([FORCE, PLAYER], NOTHING, (_, force, player) => {
      force.players &= ~(1 << player);
    }),
    ForceClear: native([FORCE], NOTHING, (_, force) => {
      force.players = 0;
    }),
    IsPlayerInForce: native([PLAYER, FORCE], BOOLEAN, (_, player, force) => isInForce(force, player)),
    BlzForceHasPlayer: native([FORCE, PLAYER], BOOLEAN, (_, force, player) => isInForce(force, player)),
    IsUnitInForce: native([UNIT, FORCE], BOOLEAN, ({ game }, unit, force) =>
      isInForce(force, game.units.ownerOf(unit)),
    ),
    ForceEnumPlayers: native([FORCE, FILTER], NOTHING, (script, force, filter) =>
      gather(script, force, () => true, filter),
    ),
    ForceEnumPlayersCounted: native([FORCE, FILTER, INTEGER], NOTHING, (script, force, filter, most) =>
      gather(script, force, () => true, filter, most),
    ),
    ForceEnumAllies: native([FORCE, PLAYER, FILTER], NOTHING, (script, force, player, filter) =>
      gather(script, force, (other) => !script.game.areEnemies(player, other), filter),
    ),
    ForceEnumEnemies: native([FORCE, PLAYER, FILTER], NOTHING, (script, force, player, filter) =>
      gather(script, force, (other) => script.game.areEnemies(player, other), filter),
    ),
    ForForce: native([FORCE, CODE], NOTHING, (script, force, code) => {
      for (const player of playersOf(script, force))
        PICKS.GetEnumPlayer.during(script, player, () => script.threads.call(code));
    }),
  },
};
