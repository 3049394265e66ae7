import { EVENT_WORDS } from "../layout/codes";
import { EVENT_COUNT, EVENTS } from "../layout/memory";

/** The buffer has room for the worst case of a step, so there is nothing to check and nothing is dropped. */
export function emitEvent(kind: i32, unit: u32, other: u32 = 0, tag: i32 = 0, amount: f32 = 0): void {
  const count = load<i32>(EVENT_COUNT);
  const event = EVENTS + <usize>count * EVENT_WORDS * 4;
  store<i32>(event, kind);
  store<u32>(event, unit, 4);
  store<u32>(event, other, 8);
  store<i32>(event, tag, 12);
  store<f32>(event, amount, 16);
  store<i32>(EVENT_COUNT, count + 1);
}
