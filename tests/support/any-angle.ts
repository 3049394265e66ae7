// The true shortest path for a point among blocked cells: Dijkstra over the corners that see each other.

/** Corners stand this far out from their cell, so that lines may graze it. */
const GRAZE = 1e-4;

function isClear(isOpen, [fromX, fromY], [toX, toY]) {
  const crossings = [0, 1];
  for (const [from, to] of [
    [fromX, toX],
    [fromY, toY],
  ]) {
    for (let line = Math.ceil(Math.min(from, to)); line < Math.max(from, to); line++)
      crossings.push((line - from) / (to - from));
  }
  crossings.sort((one, other) => one - other);
  let [lastX, lastY] = [Math.floor(fromX), Math.floor(fromY)];
  return crossings.slice(1).every((end, index) => {
    if (end - crossings[index] < 1e-9) return true;
    const share = (crossings[index] + end) / 2;
    const [x, y] = [Math.floor(fromX + (toX - fromX) * share), Math.floor(fromY + (toY - fromY) * share)];
    // Two cells that touch only at a corner leave no way between them.
    const isPassable = isOpen(x, y) && (isOpen(lastX, y) || isOpen(x, lastY));
    [lastX, lastY] = [x, y];
    return isPassable;
  });
}

/** Between the middles of two cells, in cells. */
export function shortestAnyAngle({ width, height }, fits, fromCell, toCell) {
  const isOpen = (x, y) => x >= 0 && x < width && fits[y * width + x] === 1;
  const points = [fromCell, toCell].map((cell) => [(cell % width) + 0.5, Math.floor(cell / width) + 0.5]);
  for (let corner = 0; corner < width * height; corner++) {
    const [x, y] = [corner % width, Math.floor(corner / width)];
    const blocked = [
      [-1, -1],
      [0, -1],
      [-1, 0],
      [0, 0],
    ].filter(([east, north]) => !isOpen(x + east, y + north));
    if (blocked.length === 1)
      points.push([x - (2 * blocked[0][0] + 1) * GRAZE, y - (2 * blocked[0][1] + 1) * GRAZE]);
  }
  const between = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  const lengths = points.map((_, index) => (index === 0 ? 0 : Infinity));
  const open = new Set(points.keys());
  const estimate = (index) => lengths[index] + between(points[index], points[1]);
  while (open.has(1)) {
    const nearest = [...open].reduce((best, index) => (estimate(index) < estimate(best) ? index : best));
    open.delete(nearest);
    for (const index of open) {
      const length = lengths[nearest] + between(points[nearest], points[index]);
      if (length < lengths[index] && isClear(isOpen, points[nearest], points[index])) lengths[index] = length;
    }
  }
  return lengths[1];
}
