/** The value below which a share of the samples lie, by nearest rank; 0 for no samples. */
export function percentile(samples: ArrayLike<number>, share: number): number {
  const sorted = Float64Array.from(samples).sort();
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)] ?? 0;
}

export function median(samples: ArrayLike<number>): number {
  return percentile(samples, 0.5);
}

export function sum(samples: ArrayLike<number>): number {
  return Float64Array.from(samples).reduce((total, sample) => total + sample, 0);
}

/** The usual tick and the slow one. */
export function spreadOf(samples: ArrayLike<number>): { p50: number; p99: number } {
  return { p50: median(samples), p99: percentile(samples, 0.99) };
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}
