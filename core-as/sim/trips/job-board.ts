// Path searches for one step, shared out between the stepping thread and its helpers.
// The jobs are fixed before any begins and each writes only its own results, so it cannot matter which
// thread takes which. Nobody spins: a thread with nothing to do sleeps on an atomic.
import { extendField, Field } from "../../flowfield/cache";
import { findRoute, RouteRequest } from "../../flowfield/route";
import { searchOfThread } from "../../flowfield/search";
import { THREAD_CAPACITY } from "../../layout/limits";
import { JOB_BOARD, JOB_BYTES, JOBS } from "../../layout/memory";
import { pack, packedX, packedY } from "../../util/scalar";
import { Unit } from "../unit";

/** Jobs posted in the high half, jobs taken in the low: one word, so that a late helper cannot take a stale job. */
const CLAIMS = JOB_BOARD;
const FINISHED = JOB_BOARD + 64;
const CLOSED = -1;
const FOREVER: i64 = -1;

@unmanaged
export class Job {
  /** The field to extend, or 0 for a route. */
  field: usize;
  unit: Unit;
  isLastTry: bool;
  /** Its budget on the way in, and its cost on the way out. */
  cells: i32;

  get request(): RouteRequest {
    return changetype<RouteRequest>(changetype<usize>(this) + offsetof<Job>());
  }
}

export function jobAt(index: i32): Job {
  return changetype<Job>(JOBS + <usize>index * JOB_BYTES);
}

export function postJobs(count: i32): void {
  atomic.store<i32>(FINISHED, 0);
  atomic.store<i32>(CLAIMS, pack(0, count));
  if (count > 0) atomic.notify(CLAIMS, count);
}

/** Does jobs until none is left to take, and gives the claims as it last saw them. */
function takeJobs(thread: i32): i32 {
  let claims = atomic.load<i32>(CLAIMS);
  for (; packedX(claims) < packedY(claims); claims = atomic.load<i32>(CLAIMS)) {
    if (atomic.cmpxchg<i32>(CLAIMS, claims, claims + 1) !== claims) continue;
    const job = jobAt(packedX(claims));
    if (job.field !== 0) job.cells = extendField(changetype<Field>(job.field), job.cells);
    else job.cells = findRoute(searchOfThread(thread), job.request, job.cells);
    if (atomic.add<i32>(FINISHED, 1) + 1 === packedY(claims)) atomic.notify(FINISHED, 1);
  }
  return claims;
}

/** The stepping thread does what the helpers have not, then waits for the rest. Alone, it never waits. */
export function finishJobs(count: i32): void {
  takeJobs(0);
  for (let done = atomic.load<i32>(FINISHED); done < count; done = atomic.load<i32>(FINISHED)) {
    atomic.wait<i32>(FINISHED, done, FOREVER);
  }
}

/** A helper's whole life. Helpers are numbered from 1. */
export function serveJobs(thread: i32): void {
  for (let claims = takeJobs(thread); claims !== CLOSED; claims = takeJobs(thread)) {
    atomic.wait<i32>(CLAIMS, claims, FOREVER);
  }
}

export function dismissHelpers(): void {
  atomic.store<i32>(CLAIMS, CLOSED);
  atomic.notify(CLAIMS, THREAD_CAPACITY);
}
