import * as assert from "uvu/assert";
import { findModelFaults } from "../../benches/fuzz/model-faults.ts";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { mdlToMdx } from "../../host-ts/io/model/mdl-to-mdx.ts";
import { readModel } from "../../host-ts/io/model/read-model.ts";

export const PROPERTY_RUNS = { seed: 3, numRuns: 150 };

export const encode = (text) => new TextEncoder().encode(text);

export const toMdx = (text) => Buffer.from(mdlToMdx(encode(text), "sample.mdl", () => {}));

/** The InputError that `action` must throw. */
export function refusal(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return assert.unreachable("the file was accepted");
}

/** Reads bytes or MDL text, and holds the result to readModel's guarantees. */
export function readChecked(input, file = "sample") {
  const warnings = [];
  const model = readModel(typeof input === "string" ? encode(input) : input, file, (text) =>
    warnings.push(text),
  );
  assert.equal(findModelFaults(model), [], file);
  return { model, warning: warnings.join() };
}

/** The first place where two models differ by more than `tolerance`, relative to the value; else undefined. */
export function firstDifference(ours, theirs, tolerance = 0, path = "") {
  if (typeof ours !== "object" || typeof theirs !== "object" || !ours || !theirs) {
    const isClose = typeof ours === "number" && Math.abs(ours - theirs) <= tolerance * (1 + Math.abs(ours));
    return ours === theirs || isClose ? undefined : `${path}: ${ours} against ${theirs}`;
  }
  for (const key of new Set([...Object.keys(ours), ...Object.keys(theirs)])) {
    const difference = firstDifference(ours[key], theirs[key], tolerance, `${path}.${key}`);
    if (difference) return difference;
  }
  return undefined;
}
