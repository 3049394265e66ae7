// Small SIMD helpers that the instruction set lacks.

export function dot(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.add(f32x4.mul(ax, bx), f32x4.mul(ay, by));
}

/** Positive in the lanes where b points to the left of a. */
export function cross(ax: v128, ay: v128, bx: v128, by: v128): v128 {
  return f32x4.sub(f32x4.mul(ax, by), f32x4.mul(ay, bx));
}

/** All ones in the lanes that have none of the bits. */
export function lacksBits(lanes: v128, bits: v128): v128 {
  return i32x4.eq(v128.and(lanes, bits), i32x4.splat(0));
}

/** All ones in the 32-bit lanes that lie within the first `bytes` bytes. */
export function lanesWithin(bytes: usize): v128 {
  return i32x4.gt_s(i32x4.splat(<i32>bytes), i32x4(0, 4, 8, 12));
}

export function largestByte(lanes: v128): i32 {
  const halves = i8x16.max_u(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  const quarters = i8x16.max_u(halves, i64x2.shr_u(halves, 32));
  const eighths = i8x16.max_u(quarters, i64x2.shr_u(quarters, 16));
  return i8x16.extract_lane_u(i8x16.max_u(eighths, i64x2.shr_u(eighths, 8)), 0);
}

export function smallestShort(lanes: v128): i32 {
  const halves = i16x8.min_u(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  const quarters = i16x8.min_u(halves, i64x2.shr_u(halves, 32));
  return i16x8.extract_lane_u(i16x8.min_u(quarters, i64x2.shr_u(quarters, 16)), 0);
}

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves the bytes of four rows that lie four apart into four rows that lie together. @inline */
function zipFourRows(from: usize, to: usize): void {
  const first = v128.load(from);
  const second = v128.load(from, 64);
  const third = v128.load(from, 128);
  const fourth = v128.load(from, 192);
  const evenLow = zipLow(first, third);
  const evenHigh = zipHigh(first, third);
  const oddLow = zipLow(second, fourth);
  const oddHigh = zipHigh(second, fourth);
  v128.store(to, zipLow(evenLow, oddLow));
  v128.store(to, zipHigh(evenLow, oddLow), 16);
  v128.store(to, zipLow(evenHigh, oddHigh), 32);
  v128.store(to, zipHigh(evenHigh, oddHigh), 48);
}

/** @inline */
function zipSixteenRows(from: usize, to: usize): void {
  zipFourRows(from, to);
  zipFourRows(from + 16, to + 64);
  zipFourRows(from + 32, to + 128);
  zipFourRows(from + 48, to + 192);
}

/** Transposes 16x16 bytes. A four-way zip rotates each byte's address by two bits, so two swap row and column. */
export function transposeBytes(from: usize, to: usize, spare: usize): void {
  zipSixteenRows(from, spare);
  zipSixteenRows(spare, to);
}

/** Only the sign of each float; xor or `or` it onto another. */
export function signBits(lanes: v128): v128 {
  return v128.and(lanes, i32x4.splat(i32.MIN_VALUE));
}

/** For floats from 0 to 2^23. Adding 2^23 leaves the whole number in the low bits, in half the time of a conversion. */
export function floorToIntegers(lanes: v128): v128 {
  const shifter = f32x4.splat(8388608);
  return v128.xor(f32x4.add(f32x4.floor(lanes), shifter), shifter);
}

// A 4x4 transposition of words: zip rows 0 and 1, zip rows 2 and 3, then join their halves.

export function zipLowWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 0, 4, 1, 5);
}

export function zipHighWords(a: v128, b: v128): v128 {
  return v128.shuffle<i32>(a, b, 2, 6, 3, 7);
}

export function lowHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 0, 2);
}

export function highHalves(a: v128, b: v128): v128 {
  return v128.shuffle<i64>(a, b, 1, 3);
}
