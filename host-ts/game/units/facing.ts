// One convention everywhere: anticlockwise from east, so 90 degrees is north. Scripts and object data use
// degrees, map files and the core's calls use radians, and the core keeps a unit vector.

const FULL_TURN_DEGREES = 360;

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / (FULL_TURN_DEGREES / 2);
}

/** From 0 up to 360. */
export function toDegrees(radians: number): number {
  const degrees = ((radians * (FULL_TURN_DEGREES / 2)) / Math.PI) % FULL_TURN_DEGREES;
  return (degrees + FULL_TURN_DEGREES) % FULL_TURN_DEGREES;
}
