import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { disassemble } from "../../core-as/build/disassemble.ts";
import * as columns from "../../core-as/layout/columns.ts";
import * as layout from "../../core-as/layout/memory.ts";
import { builtFile } from "../../host-ts/cli/files/built-files.ts";

const workerBytes = readFileSync(builtFile("assets/core-worker.wasm"));
const worker = await disassemble(workerBytes);
const host = await disassemble(readFileSync(builtFile("assets/core-host.wasm")));
const functions = new Map(
  worker
    .split("\n  (func ")
    .slice(1)
    .map((text) => [text.split(/\s/)[0], text]),
);

/** The text of a function and of all that it calls. */
function codeOf(name, seen = new Set()) {
  if (seen.has(name)) return "";
  seen.add(name);
  const text = functions.get(name) ?? "";
  return text + [...text.matchAll(/call (\S+?)\)*$/gm)].map(([, callee]) => codeOf(callee, seen)).join("");
}

const KERNELS = {
  "flowfield/visit/visitFieldTile": ["i8x16.sub_sat_u", "i8x16.max_u", "i8x16.shuffle"],
  "flowfield/visit/visitRouteTile": ["i8x16.sub_sat_u", "i8x16.max_u", "i8x16.shuffle"],
  "sim/spatial-grid/buildSpatialGrid": ["i32x4.add", "i8x16.shuffle"],
  "sim/combat/targeting/scanRows": ["f32x4.sqrt", "f32x4.lt"],
  "sim/steer/steerAll": ["f32x4.sqrt", "f32x4.mul", "v128.bitselect"],
  "sim/collision/collide/collideFour": ["f32x4.sqrt", "f32x4.pmax", "i32x4.bitmask"],
};

for (const [kernel, instructions] of Object.entries(KERNELS)) {
  test(`${kernel} is compiled to SIMD`, () => {
    assert.ok(functions.has(`$core-as/${kernel}`), "the kernel is in the module");
    for (const instruction of instructions)
      assert.ok(codeOf(`$core-as/${kernel}`).includes(instruction), instruction);
  });
}

test("the worker module imports only its shared memory and its timer", () => {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(workerBytes));
  assert.equal(imports.map(({ module, name }) => `${module}.${name}`).sort(), ["env.memory", "timer.now"]);
  assert.match(worker, /\(import "env" "memory" \(memory [^\n]* shared\)\)/);
});

test("the worker module has no allocator, no data and no start function, where the host module has", () => {
  for (const trace of [/memory\.grow/, /~lib\/rt\//, /\n {2}\(data /]) {
    assert.match(host, trace);
    assert.not.match(worker, trace);
  }
  assert.not.match(worker, /\n {2}\(start /);
});

test("no relaxed SIMD, whose results differ between processors", () => {
  assert.not.match(worker + host, /relaxed_/);
});

test("the parts of the header do not run into each other or into the columns", () => {
  assert.ok(layout.HEADER_STATE_END <= layout.GRID_ORIGIN_X);
  assert.ok(layout.SPATIAL_HEADER + 64 <= layout.JOB_BOARD);
  assert.ok(layout.NEAREST_MEMO + layout.NEAREST_MEMO_COUNT * 32 <= columns.FIRST_COLUMN);
});

test.run();
