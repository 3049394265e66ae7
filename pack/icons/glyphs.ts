// Glyphs are from game-icons.net (CC BY 3.0). Each is one SVG path on a square, filled by the non-zero rule.

import { createRequire } from "node:module";
import svgpath from "svgpath";

interface GlyphSet {
  readonly width: number;
  readonly icons: Readonly<Record<string, { readonly body: string } | undefined>>;
}

// Not imported, so that the type checker need not read megabytes of paths.
const GLYPH_SET: GlyphSet = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

const STEPS_PER_CURVE = 4;
const SCANLINES_PER_PIXEL = 4;

type Point = readonly [x: number, y: number];
type Edge = readonly [from: Point, to: Point];

interface Crossing {
  readonly x: number;
  readonly winding: number;
}

/** De Casteljau's construction, for a curve of any degree. */
function pointOnCurve(controls: readonly Point[], along: number): Point {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index];
    return [fromX + (x - fromX) * along, fromY + (y - fromY) * along];
  });
  return pointOnCurve(between, along);
}

function edgesOf(path: ReturnType<typeof svgpath>): Edge[] {
  const edges: Edge[] = [];
  let start: Point = [0, 0];
  let pen = start;
  const lineTo = (point: Point): void => {
    edges.push([pen, point]);
    pen = point;
  };
  path.iterate(([command, ...numbers]) => {
    const points = numbers.flatMap((x, index): Point[] => (index % 2 ? [] : [[x, numbers[index + 1]]]));
    if (command === "M") {
      lineTo(start);
      start = points[0];
      pen = start;
    } else if (command === "Z") lineTo(start);
    else if (command === "H") lineTo([points[0][0], pen[1]]);
    else if (command === "V") lineTo([pen[0], points[0][0]]);
    else {
      const controls = [pen, ...points];
      const steps = command === "L" ? 1 : STEPS_PER_CURVE;
      for (let step = 1; step <= steps; step++) lineTo(pointOnCurve(controls, step / steps));
    }
  });
  lineTo(start);
  return edges;
}

function crossingsByScanline(edges: readonly Edge[], size: number): Crossing[][] {
  const scanlines = Array.from({ length: size * SCANLINES_PER_PIXEL }, (): Crossing[] => []);
  const firstAtOrBelow = (y: number): number => Math.ceil(y * SCANLINES_PER_PIXEL - 0.5);
  for (const [[fromX, fromY], [toX, toY]] of edges) {
    const end = Math.min(firstAtOrBelow(Math.max(fromY, toY)), scanlines.length);
    for (let line = Math.max(firstAtOrBelow(Math.min(fromY, toY)), 0); line < end; line++) {
      const along = ((line + 0.5) / SCANLINES_PER_PIXEL - fromY) / (toY - fromY);
      scanlines[line].push({ x: fromX + (toX - fromX) * along, winding: Math.sign(toY - fromY) });
    }
  }
  return scanlines;
}

/** How much of each pixel the glyph covers, top row first, when it is drawn `margin` in from the edges. */
export function glyphCoverage(name: string, size: number, margin: number): Float32Array {
  const outline = / d="([^"]*)"/.exec(GLYPH_SET.icons[name]?.body ?? "")?.[1];
  if (!outline) throw new Error(`game-icons.net has no glyph named "${name}"`);
  const path = svgpath(outline).abs().unshort().unarc();
  path.scale((size - 2 * margin) / GLYPH_SET.width).translate(margin, margin);

  const coverage = new Float32Array(size * size);
  for (const [line, crossings] of crossingsByScanline(edgesOf(path), size).entries()) {
    const rowStart = Math.floor(line / SCANLINES_PER_PIXEL) * size;
    crossings.sort((a, b) => a.x - b.x);
    let winding = 0;
    for (let index = 0; index + 1 < crossings.length; index++) {
      winding += crossings[index].winding;
      if (winding === 0) continue;
      const [left, right] = [Math.max(crossings[index].x, 0), Math.min(crossings[index + 1].x, size)];
      for (let x = Math.floor(left); x < right; x++) {
        coverage[rowStart + x] += (Math.min(right, x + 1) - Math.max(left, x)) / SCANLINES_PER_PIXEL;
      }
    }
  }
  return coverage;
}
