import { EVENT_IMPACT, EVENT_WORDS } from "../layout/codes";
import { EVENT_COUNT, EVENTS } from "../layout/memory";

/** The buffer has room for the worst case of a step, so there is nothing to check and nothing is dropped. */
export function emitEvent(kind: i32, unit: u32, other: u32 = 0): usize {
  const count = load<i32>(EVENT_COUNT);
  const event = EVENTS + <usize>count * EVENT_WORDS * 4;
  store<i32>(event, kind);
  store<u32>(event, unit, 4);
  store<u32>(event, other, 8);
  store<i32>(EVENT_COUNT, count + 1);
  return event;
}

export function emitImpact(unit: u32, other: u32, tag: i32, amount: f32, x: f32, y: f32, note: i32): void {
  const event = emitEvent(EVENT_IMPACT, unit, other);
  store<i32>(event, tag, 12);
  store<f32>(event, amount, 16);
  store<f32>(event, x, 20);
  store<f32>(event, y, 24);
  store<i32>(event, note, 28);
}
