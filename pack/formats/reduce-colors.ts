import type { Color } from "../kit/color.ts";

/** Some of the colours, by index, and the channel in which they differ most. */
interface Cluster {
  readonly members: number[];
  readonly mean: Color;
  readonly channel: number;
  readonly error: number;
}

function clusterOf(colors: readonly Color[], members: number[]): Cluster {
  const sums = [0, 0, 0];
  const squares = [0, 0, 0];
  for (const member of members) {
    for (let channel = 0; channel < 3; channel++) {
      sums[channel] += colors[member][channel];
      squares[channel] += colors[member][channel] ** 2;
    }
  }
  const errors = sums.map((sum, channel) => squares[channel] - sum ** 2 / members.length);
  const error = Math.max(...errors);
  const [red, green, blue] = sums.map((sum) => sum / members.length);
  return { members, mean: [red, green, blue], channel: errors.indexOf(error), error };
}

/** Fits whole-numbered colours to a palette by splitting the worst cluster. Few enough are kept exactly. */
export function reduceColors(
  colors: readonly Color[],
  most: number,
): { palette: Color[]; indices: Uint8Array } {
  const clusters = [clusterOf(colors, [...colors.keys()])];
  while (clusters.length < most) {
    const worst = clusters.reduce((first, second) => (second.error > first.error ? second : first));
    if (worst.error === 0) break;
    const isLow = (member: number): boolean => colors[member][worst.channel] < worst.mean[worst.channel];
    clusters[clusters.indexOf(worst)] = clusterOf(colors, worst.members.filter(isLow));
    clusters.push(
      clusterOf(
        colors,
        worst.members.filter((member) => !isLow(member)),
      ),
    );
  }
  const indices = new Uint8Array(colors.length);
  for (const [index, { members }] of clusters.entries()) {
    for (const member of members) indices[member] = index;
  }
  const palette = clusters.map(
    ({ mean }): Color => [Math.round(mean[0]), Math.round(mean[1]), Math.round(mean[2])],
  );
  return { palette, indices };
}
