import { MAP_MELEE } from "../../io/map/map-info.ts";
import type { World } from "../../match/load-world.ts";
import { playerColor } from "../../ui/player-colors.ts";
import type { Session } from "../session/session.ts";

/** A part of the page's bars. It outlives matches, so it is handed the current one each time. */
export interface Panel {
  /** A new match has taken the page. */
  attach?(session: Session): void;
  /** Several times a second, and after each click or key. */
  refresh?(session: Session): void;
}

export function isMelee({ map }: World): boolean {
  return (map.info.flags & MAP_MELEE) !== 0;
}

/** A melee map, played with bases and not with ready-made armies. */
export function isSkirmish({ world, settings }: Session): boolean {
  return isMelee(world) && settings.armyUnits === 0;
}

export function teamColor(player: number): string {
  return `rgb(${playerColor(player).join(" ")})`;
}
