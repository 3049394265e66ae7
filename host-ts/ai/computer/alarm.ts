// Workers take up arms, or man their burrows, when a raid is more than the army can meet.
import { cargoOf } from "../../game/cargo/cargo.ts";
import { isCreep, locatedHostiles, strengthSeen, within } from "./intelligence.ts";
import { strengthOfAll } from "./strength.ts";
import type { Turn } from "./turn.ts";

const RAID_REACH = 1000;
const HELP_REACH = 1600;
/** A lone scout is no raid. */
const LEAST_RAID = 120;
/** The first lasts so long before it is raised again. */
const SECONDS_BETWEEN_ALARMS = 50;
const ALARM_ORDERS = ["townbellon", "battlestations"];

export function watchForRaids(turn: Turn): void {
  const { game, mind, home, aptitude } = turn;
  const raiders = within(locatedHostiles(turn), home, RAID_REACH).filter((one) => !isCreep(turn, one));
  const raid = strengthSeen(raiders);
  if (raid < LEAST_RAID) {
    for (const building of turn.buildings)
      if (cargoOf(game, building).length > 0) turn.attempt(building, "standdown");
    return;
  }
  if (game.tick < mind.nextAlarmTick || !aptitude.retreats) return;
  const help = turn.soldiers.filter((unit) => turn.distanceTo(unit, home) <= HELP_REACH);
  if (raid <= strengthOfAll(game, help)) return;
  mind.nextAlarmTick = turn.tickAfter(SECONDS_BETWEEN_ALARMS);
  for (const building of turn.buildings) {
    const isThreatened = within(raiders, turn.placeOf(building), RAID_REACH).length > 0;
    if (isThreatened) ALARM_ORDERS.some((order) => turn.attempt(building, order));
  }
}
