import { parseMDX } from "war3-model";
import { writePng } from "../formats/write-png.ts";
import { poseModel } from "../portraits/pose-model.ts";
import { inkOf, LETTER_HEIGHT, LETTER_WIDTH } from "./lettering.ts";
import { paintCell, type Stage, turned, viewOf } from "./stage.ts";

export interface Cell {
  readonly label: string;
  /** As many as the stage's size, squared. */
  readonly pixels: Uint8ClampedArray;
}

export interface Takes {
  /** Every sequence whose name matches is shown. Without it, the first. */
  readonly sequence?: RegExp;
  /** How many moments of each sequence, from its first to its last. */
  readonly frames: number;
  /** In degrees anticlockwise from east. */
  readonly facings: readonly number[];
}

const INK_SIZE = 2;
const LABEL_HEIGHT = (LETTER_HEIGHT + 2) * INK_SIZE;
const PAPER = 24;
const INK = 235;

/** The cells that show one model. The first of a strip names the model, and the second its sequence. */
export function cellsOf(path: string, bytes: Uint8Array, stage: Stage, takes: Takes): Cell[] {
  const model = parseMDX(bytes.slice().buffer);
  const name = path.replace(/^.*\\|\.mdx$/gi, "");
  const { sequence: wanted, frames, facings } = takes;
  const sequences = model.Sequences.filter(({ Name }, index) => wanted?.test(Name) ?? index === 0);
  return sequences.flatMap((sequence) => {
    const lastFrame = Math.max(sequence.NonLooping ? frames - 1 : frames, 1);
    const poses = facings.flatMap((facing) =>
      Array.from({ length: frames }, (_, frame) =>
        turned(poseModel(model, sequence, frame / lastFrame), facing),
      ),
    );
    const view = viewOf(stage, poses);
    const triangles = String(poses[0].length);
    const labels =
      poses.length > 1 ? [name, sequence.Name, triangles] : [`${name} ${wanted ? sequence.Name : triangles}`];
    return poses.map((pose, index) => ({ label: labels[index] ?? "", pixels: paintCell(stage, pose, view) }));
  });
}

/** A PNG of cells `size` pixels across, each under its label. */
export function contactSheet(cells: readonly Cell[], size: number, columns: number): Uint8Array {
  const [cellWidth, cellHeight] = [size + 1, size + LABEL_HEIGHT];
  const width = Math.min(columns, cells.length) * cellWidth;
  const height = Math.ceil(cells.length / columns) * cellHeight;
  const sheet = new Uint8ClampedArray(3 * width * height).fill(PAPER);
  for (const [index, { label, pixels }] of cells.entries()) {
    const offsetOf = (x: number, y: number): number =>
      3 * ((Math.floor(index / columns) * cellHeight + y) * width + (index % columns) * cellWidth + x);
    for (let row = 0; row < size; row++) {
      sheet.set(pixels.subarray(3 * row * size, 3 * (row + 1) * size), offsetOf(0, LABEL_HEIGHT + row));
    }
    for (const [x, y] of inkOf(label.slice(0, size / (LETTER_WIDTH * INK_SIZE)))) {
      for (let row = 0; row < INK_SIZE; row++) {
        const start = offsetOf(x * INK_SIZE, (y + 1) * INK_SIZE + row);
        sheet.fill(INK, start, start + 3 * INK_SIZE);
      }
    }
  }
  return writePng(width, height, sheet);
}
