import * as assert from "uvu/assert";
import { memoryLayer } from "../../host-ts/io/files/memory-layer.ts";
import { FrameTree } from "../../host-ts/ui/frames/tree.ts";
import { FrameXmlRuntime } from "../../host-ts/ui/framexml/runtime.ts";

export function encodeFiles(texts) {
  return new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}

/** Loads the first of the files on a 1024x768 screen, where one unit of FrameXML is one pixel. */
export async function loadFiles(texts, options = {}) {
  const warnings = [];
  const printed = [];
  const warn = (message) => warnings.push(message);
  const tree = new FrameTree(warn);
  const files = memoryLayer("test", encodeFiles(texts));
  const runtime = new FrameXmlRuntime({ tree, files, warn, print: (line) => printed.push(line), ...options });
  await runtime.load(Object.keys(texts)[0], "Test");
  const run = (source) => runtime.lua.call(runtime.lua.compile(source, "test"));
  /** From the bottom left, as FrameXML measures. */
  const at = (x, y) => tree.fromPixels(x, 768 - y);
  return {
    tree,
    runtime,
    warnings,
    printed,
    run,
    at,
    /** Asserts what a list of Lua expressions gives. */
    expect: (expressions, ...values) => assert.equal(run(`return ${expressions}`), values, expressions),
    click(x, y, button = "left") {
      tree.input.pointerDown(...at(x, y), button);
      tree.input.pointerUp(...at(x, y), button);
    },
  };
}

/** The contents of a `<Ui>` element, which must load without a warning. */
export async function loadXml(xml) {
  const loaded = await loadFiles({ "Test.xml": `<Ui>${xml}</Ui>` });
  assert.equal(loaded.warnings, []);
  return loaded;
}

export const layer = (regions) => `<Layers><Layer>${regions}</Layer></Layers>`;
export const scripts = (name, body) => `<Scripts><${name}>${body}</${name}></Scripts>`;
export const box = (x, y, width, height) =>
  `<Size x="${width}" y="${height}"/><Anchors><Anchor point="BOTTOMLEFT" x="${x}" y="${y}"/></Anchors>`;
