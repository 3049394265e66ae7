export function clamp<T>(value: T, lowest: T, highest: T): T {
  return min<T>(max<T>(value, lowest), highest);
}

export function lengthOf(x: f32, y: f32): f32 {
  return sqrt<f32>(x * x + y * y);
}

// Two numbers from 0 to 65,535 in one word: a cell, or a point.
export function pack(x: i32, y: i32): i32 {
  return x | (y << 16);
}

export function packedX(packed: i32): i32 {
  return packed & 0xffff;
}

export function packedY(packed: i32): i32 {
  return packed >>> 16;
}

export function alignToCacheLine(bytes: usize): usize {
  return (bytes + 63) & ~63;
}

/** One round of a 32-bit hash. */
export function mix(hash: u32, value: u32): u32 {
  const product = (hash ^ value) * 0x9e3779b1;
  return product ^ (product >>> 15);
}
