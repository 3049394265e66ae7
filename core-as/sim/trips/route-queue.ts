// Units waiting for a route, first come first served, in two queues linked through their own columns.
// A link is a unit plus one; 0 means not in the queue.
import { TRIP_AWAITING_ROUTE } from "../../layout/codes";
import { NEXT_LONG_REQUEST, NEXT_SHORT_REQUEST, TRIP } from "../../layout/columns";
import { LONG_REQUESTS, SHORT_REQUESTS } from "../../layout/memory";
import { NO_UNIT, Unit } from "../unit";
import { setTrip } from "./trip";

export const LAST_IN_QUEUE: usize = 2;
export const QUEUE_LAST = 4;

function linksOf(queue: usize): usize {
  return queue === <usize>SHORT_REQUESTS ? NEXT_SHORT_REQUEST : NEXT_LONG_REQUEST;
}

export function requestRoute(unit: Unit, isShort: bool): void {
  setTrip(unit, TRIP_AWAITING_ROUTE);
  const queue: usize = isShort ? SHORT_REQUESTS : LONG_REQUESTS;
  const links = linksOf(queue);
  // Asking again keeps its place: the goal is read only when its turn comes.
  if (load<usize>(links + unit) !== 0) return;
  store<usize>(links + unit, LAST_IN_QUEUE);
  if (hasRequests(queue)) store<usize>(links + load<usize>(queue, QUEUE_LAST) - 1, unit + 1);
  else store<usize>(queue, unit + 1);
  store<usize>(queue, unit + 1, QUEUE_LAST);
}

export function hasRequests(queue: usize): bool {
  return load<usize>(queue) !== 0;
}

/** The next unit that still wants its route, or NO_UNIT. */
export function takeRequest(queue: usize): Unit {
  while (hasRequests(queue)) {
    const unit: Unit = load<usize>(queue) - 1;
    const link = linksOf(queue) + unit;
    store<usize>(queue, load<usize>(link) === LAST_IN_QUEUE ? 0 : load<usize>(link));
    store<usize>(link, 0);
    if (load<i32>(unit, TRIP) === TRIP_AWAITING_ROUTE) return unit;
  }
  return NO_UNIT;
}
