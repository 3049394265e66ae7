export interface Body {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** The deepest overlap of any two bodies, as a share of their summed radii. */
export function deepestOverlap(bodies: readonly Body[]): number {
  const westFirst = bodies.toSorted((one, other) => one.x - other.x);
  const largest = bodies.reduce((most, body) => Math.max(most, body.radius), 0);
  let deepest = 0;
  for (const [index, body] of westFirst.entries()) {
    for (
      let next = index + 1;
      next < westFirst.length && westFirst[next].x - body.x < body.radius + largest;
      next++
    ) {
      const other = westFirst[next];
      const touching = body.radius + other.radius;
      if (Math.abs(other.y - body.y) >= touching) continue;
      deepest = Math.max(deepest, 1 - Math.hypot(other.x - body.x, other.y - body.y) / touching);
    }
  }
  return deepest;
}
