import { SAMPLE_SPACING } from "../../ui/terrain/ground.ts";

const DIAGONAL = SAMPLE_SPACING * Math.SQRT2;

/**
 * How far each sample is from the waterline, given the water's depth at each. It is less than zero on land, where
 * only samples next to the water are measured and the rest hold `-SAMPLE_SPACING`.
 */
export function shoreDistances(depths: Float32Array, columns: number): Float32Array {
  const distances = depths.map((depth) => (depth > 0 ? Infinity : -SAMPLE_SPACING));
  const measure = (wet: number, dry: number): void => {
    const share = depths[wet] / (depths[wet] - depths[dry]);
    distances[wet] = Math.min(distances[wet], share * SAMPLE_SPACING);
    distances[dry] = Math.max(distances[dry], (share - 1) * SAMPLE_SPACING);
  };
  const compare = (one: number, other: number): void => {
    if (depths[one] > 0 === depths[other] > 0) return;
    if (depths[one] > 0) measure(one, other);
    else measure(other, one);
  };
  for (let sample = 0; sample < depths.length; sample++) {
    if (sample % columns > 0) compare(sample, sample - 1);
    if (sample >= columns) compare(sample, sample - columns);
  }
  sweep(distances, columns, 1);
  sweep(distances, columns, -1);
  return distances;
}

/** Carries distances over the water, from the neighbours that the sweep has passed. */
function sweep(distances: Float32Array, columns: number, direction: 1 | -1): void {
  const via = (neighbour: number, step: number): number =>
    neighbour >= 0 && distances[neighbour] > 0 ? distances[neighbour] + step : Infinity;
  for (let passed = 0; passed < distances.length; passed++) {
    const sample = direction > 0 ? passed : distances.length - 1 - passed;
    if (distances[sample] <= SAMPLE_SPACING) continue;
    const column = passed % columns;
    const before = sample - direction * columns;
    distances[sample] = Math.min(
      distances[sample],
      via(before, SAMPLE_SPACING),
      column > 0 ? via(sample - direction, SAMPLE_SPACING) : Infinity,
      column > 0 ? via(before - direction, DIAGONAL) : Infinity,
      column < columns - 1 ? via(before + direction, DIAGONAL) : Infinity,
    );
  }
}
