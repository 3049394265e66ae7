import * as assert from "uvu/assert";
import { FrameTree } from "../../host-ts/ui/frames/tree.ts";

/** A 1024x768 window, so that one of `uiParent`'s units is one pixel. */
export function screen() {
  const warnings = [];
  const tree = new FrameTree((message) => warnings.push(message));
  const make = (kind = "Frame", options = {}) =>
    tree.createFrame(kind, { parent: tree.uiParent, ...options });
  /** A frame at a place on the screen. */
  const box = (kind, left, bottom, width, height, options = {}) =>
    make(kind, options)
      .setSize(width, height)
      .setPoint("BOTTOMLEFT", tree.uiParent, "BOTTOMLEFT", left, bottom);
  const at = (x, y) => tree.fromPixels(x, 768 - y);
  const mouse = {
    move: (x, y) => tree.input.pointerMove(...at(x, y)),
    down: (x, y, button) => tree.input.pointerDown(...at(x, y), button),
    up: (x, y, button) => tree.input.pointerUp(...at(x, y), button),
    click: (x, y, button) => mouse.down(x, y, button) && mouse.up(x, y, button),
    wheel: (x, y, notches) => tree.input.wheel(...at(x, y), notches),
    hit: (x, y) => tree.input.hitTest(...at(x, y)),
  };
  return { tree, warnings, make, box, mouse };
}

export function assertNumbers(actual, expected) {
  const near =
    actual.length === expected.length && actual.every((value, at) => Math.abs(value - expected[at]) < 1e-7);
  assert.ok(near, `expected ${expected}, got ${actual}`);
}

/** Left, bottom, width and height in the region's own units, from the window's corner. */
export function assertPlace(region, expected) {
  assertNumbers([region.windowRect.left, region.windowRect.bottom, region.width, region.height], expected);
}

export function drawnImages(tree) {
  return tree.drawing.items.filter((item) => item.kind === "quad").map((item) => item.image);
}

export function drawnTexts(tree) {
  return tree.drawing.items.filter((item) => item.kind === "text").map((item) => item.text);
}

/** Every event of these names, as `name` or `name:argument`. */
export function record(frame, ...names) {
  const events = [];
  for (const name of names) frame.on(name, (...values) => events.push([name, ...values].join(":")));
  return events;
}
