// Regenerates life and mana, and copies what is drawn into the tick's published buffers.
import {
  ANIMATION_START,
  FACING_X,
  FACING_Y,
  HANDLE,
  LIFE,
  LOOK,
  MANA,
  MANA_REGENERATION,
  MAXIMUM_LIFE,
  MAXIMUM_MANA,
  REGENERATION,
  SEEN_BY,
  X,
  Y,
} from "../layout/columns";
import {
  FLIGHT_BUFFER_BYTES,
  FLIGHT_BUFFERS,
  FLIGHT_COUNT,
  MISSILE_BYTES,
  MISSILE_COUNT,
  MISSILES,
  POSE_BUFFER_BYTES,
  POSE_BUFFERS,
  SEEN_BUFFER_BYTES,
  SEEN_BUFFERS,
} from "../layout/memory";
import {
  FLIGHT_WORDS,
  FLIGHT_X,
  FLIGHT_Y,
  POSE_HANDLE,
  POSE_WORDS,
  POSE_X,
  PUBLISHED_BUFFER_COUNT,
} from "../layout/published";
import { highHalves, lowHalves, zipHighWords, zipLowWords } from "../util/vector";
import { currentTick, Unit, unitsEnd } from "./unit";
import { hiddenFromViewer, isPlaceInView } from "./vision/publish-sight";

const POSE_BYTES: usize = POSE_WORDS * 4;

/** Stores four columns of four units as one texel in each of their four poses. */
function storeTransposed(poses: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  const frontLow = zipLowWords(first, second);
  const frontHigh = zipHighWords(first, second);
  const backLow = zipLowWords(third, fourth);
  const backHigh = zipHighWords(third, fourth);
  v128.store(poses, lowHalves(frontLow, backLow));
  v128.store(poses + POSE_BYTES, highHalves(frontLow, backLow));
  v128.store(poses + 2 * POSE_BYTES, lowHalves(frontHigh, backHigh));
  v128.store(poses + 3 * POSE_BYTES, highHalves(frontHigh, backHigh));
}

export function regenerateAll(): void {
  const end = unitsEnd();
  for (let units: Unit = 0; units < end; units += 16) {
    const life = f32x4.add(v128.load(units, LIFE), v128.load(units, REGENERATION));
    v128.store(units, f32x4.pmin(life, v128.load(units, MAXIMUM_LIFE)), LIFE);
    const mana = f32x4.add(v128.load(units, MANA), v128.load(units, MANA_REGENERATION));
    v128.store(units, f32x4.pmin(mana, v128.load(units, MAXIMUM_MANA)), MANA);
  }
}

function publishPoses(buffer: usize, seenBuffer: usize): void {
  const end = unitsEnd();
  for (let units: Unit = 0; units < end; units += 16) {
    const poses = buffer + units * POSE_WORDS;
    const facingX = v128.load(units, FACING_X);
    const facingY = v128.load(units, FACING_Y);
    storeTransposed(poses + POSE_X * 4, v128.load(units, X), v128.load(units, Y), facingX, facingY);
    // An empty slot has no maximum to divide by.
    const life = f32x4.div(
      v128.load(units, LIFE),
      f32x4.pmax(v128.load(units, MAXIMUM_LIFE), f32x4.splat(1)),
    );
    const start = v128.load(units, ANIMATION_START);
    const look = v128.or(v128.load(units, LOOK), hiddenFromViewer(units));
    storeTransposed(poses + POSE_HANDLE * 4, v128.load(units, HANDLE), look, start, life);
    v128.store(seenBuffer + units, v128.load(units, SEEN_BY));
  }
}

function publishFlights(buffer: usize): void {
  const count = <usize>load<i32>(MISSILE_COUNT);
  let shown: usize = 0;
  for (let index: usize = 0; index < count; index++) {
    const missile = MISSILES + index * MISSILE_BYTES;
    if (!isPlaceInView(load<f32>(missile, FLIGHT_X * 4), load<f32>(missile, FLIGHT_Y * 4))) continue;
    const flight = buffer + shown++ * FLIGHT_WORDS * 4;
    v128.store(flight, v128.load(missile));
    v128.store(flight, v128.load(missile, 16), 16);
  }
  store<usize>(FLIGHT_COUNT, shown);
}

export function publish(): void {
  const turn = <usize>(currentTick() % PUBLISHED_BUFFER_COUNT);
  publishPoses(POSE_BUFFERS + turn * POSE_BUFFER_BYTES, SEEN_BUFFERS + turn * SEEN_BUFFER_BYTES);
  publishFlights(FLIGHT_BUFFERS + turn * FLIGHT_BUFFER_BYTES);
}
