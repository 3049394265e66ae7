import type { Swatch } from "../kit/palette.ts";
import { box } from "../kit/primitives.ts";
import { group, repeat, type Shape } from "../kit/shape.ts";
import { archway, curve, doorway, FOOTING, pane, skull, turned } from "./parts.ts";

/** Stepped, with a pale ledge on each step and team colour on the last. */
export function terraces(
  sides: number,
  steps: number,
  radius: number,
  topRadius: number,
  height: number,
): Shape {
  const [inset, rise] = [(radius - topRadius) / steps, height / steps];
  return repeat(steps, (step) => {
    const edge = radius - inset * step;
    const ledge = step === steps - 1 ? "team" : "paleStone";
    const foot = step === 0 ? -FOOTING : rise * step;
    return turned(
      "obsidian",
      sides,
      [foot, edge],
      [rise * (step + 0.7), edge - inset * 0.4, "graveStone"],
      [rise * (step + 1), edge - inset * 0.3, ledge],
    );
  });
}

export function obelisk(height: number, radius: number, tip: Swatch = "team"): Shape {
  const shaft = turned(
    "obsidian",
    4,
    [-FOOTING, radius * 1.5],
    [height * 0.16, radius * 1.1, "graveStone"],
    [height * 0.72, radius * 0.72, tip],
    [height * 0.76, radius],
    [height, 0],
  );
  return group(shaft, pane("venom", radius * 0.6, height * 0.24).at(radius * 0.9, 0, height * 0.46));
}

/** It starts `radius` in front of the origin, bows outward and hooks back over it. */
export function talon(radius: number, height: number, thickness: number, swatch: Swatch = "bone"): Shape {
  return curve(
    swatch,
    [
      [radius, 0, -6],
      [radius + height * 0.36, 0, height * 0.55],
      [radius - height * 0.22, 0, height],
    ],
    thickness,
  );
}

export function skullGate(width: number, height: number): Shape {
  const head = skull(width * 0.8, "venom")
    .turn(0, -22, 0)
    .at(6, 0, height + width * 0.34);
  return group(
    archway("graveStone", width + 26, height + 18, 34),
    doorway("black", "venom", width * 0.8, height * 0.86).at(14, 0, 0),
    head,
  );
}

export function headstone(isCross: boolean): Shape {
  const grave = box("darkLeather", [40, 22, 9], 0.7).at(24, 0, 0);
  if (!isCross) return group(grave, archway("bone", 24, 40, 8));
  return group(grave, box("bone", [7, 8, 50]), box("bone", [6, 28, 8]).at(0, 0, 30));
}
