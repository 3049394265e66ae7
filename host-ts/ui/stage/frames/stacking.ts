// The game draws a frame, and then each of its children whole, by level and then by age.
import { Frame } from "../../frames/frame.ts";
import { Button } from "../../frames/widgets/button.ts";
import { Control } from "../../frames/widgets/control.ts";
import type { BuiltFrames } from "./built-frames.ts";

/** Clears the levels of a stock frame's own children, such as a command button's cooldown. */
const ABOVE_STOCK_PARTS = 4;

export function childrenInOrder(built: BuiltFrames, parent: Frame): Frame[] {
  const levelOf = (frame: Frame) => built.byId.get(built.idOf(frame) ?? 0)?.record.settings.level ?? 0;
  return [...parent.children].sort(
    (first, second) => levelOf(first) - levelOf(second) || first.serial - second.serial,
  );
}

/** Gives the script's frames the tree's levels that draw them so. */
export function stack(built: BuiltFrames): void {
  const isScripts = (frame: Frame) => {
    const source = built.byId.get(built.idOf(frame) ?? 0)?.record.source;
    return source !== undefined && source.kind !== "stock";
  };
  /** Gives the next free level. */
  const stackFrom = (frame: Frame, level: number): number => {
    frame.setLevel(level);
    let next = level + 1;
    // The glow goes over the icon that a script has laid on a button.
    const glow =
      frame instanceof Control && !(frame instanceof Button && frame.label)
        ? frame.part("highlight")
        : undefined;
    const children = childrenInOrder(built, frame).sort(
      (first, second) => Number(first === glow) - Number(second === glow),
    );
    for (const child of children) {
      // A control's face shares its level, so as to lie beneath its text.
      const isFace = child.level === level && child.children.size === 0 && isFaceOf(built, child, frame);
      if (!isFace) next = stackFrom(child, next);
    }
    return next;
  };
  const hosts = new Set<Frame>();
  for (const { region } of built.byId.values()) {
    const { parent } = region;
    if (region instanceof Frame && isScripts(region) && parent && !isScripts(parent)) hosts.add(parent);
  }
  // The outer first, since stacking one shifts all within it.
  for (const host of [...hosts].sort((first, second) => first.depth - second.depth)) {
    let next = host.level + ABOVE_STOCK_PARTS;
    for (const child of childrenInOrder(built, host)) if (isScripts(child)) next = stackFrom(child, next);
  }
}

function isFaceOf(built: BuiltFrames, child: Frame, parent: Frame): boolean {
  return built.byId.get(built.idOf(child) ?? 0)?.ownParent === parent;
}
