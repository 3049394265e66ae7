import { test } from "uvu";
import * as assert from "uvu/assert";
import { makeCase } from "../../benches/fuzz/make-case.ts";
import { describeReport } from "../../benches/fuzz/report.ts";
import { fuzz } from "../../benches/fuzz/supervise.ts";
import { targets } from "./faulty-targets.ts";

const moduleUrl = new URL("faulty-targets.ts", import.meta.url).href;
const plan = { moduleUrl, seed: 3, first: 5, cases: 1, limits: { seconds: 2, memoryBytes: 250e6 } };

test("each kind of fault is caught, pinned on its case, and the run goes on", async () => {
  const reports = await fuzz({
    ...plan,
    formats: ["throws", "spins", "waits", "reserves", "grows", "exits", "refuses"],
  });
  const found = reports.map(({ format, failures }) => [
    format,
    ...failures.map((f) => `${f.kind} ${f.index}`),
  ]);
  assert.equal(found, [
    ["throws", "exception 5"],
    ["spins", "hang 5"],
    ["waits", "hang 5"],
    ["reserves", "memory 5"],
    ["grows", "memory 5"],
    ["exits", "crash 5"],
    ["refuses"],
  ]);
  assert.is(reports.at(-1).refused, 1);
  assert.match(describeReport(reports[0], plan.seed), "npm run fuzz -- throws --seed 3 --case 5");
});

test("a target that accepts none of its seed files cannot pass", async () => {
  const outcome = await fuzz({ ...plan, formats: ["refuses-its-seed"] }).catch((error) => error.message);
  assert.match(outcome, "no seed file that its reader accepts");
});

test("cases are repeatable, differ from each other and leave the seed file alone", () => {
  for (const text of [false, true]) {
    const files = [
      { name: "seed.txt", bytes: new TextEncoder().encode("Count 12 {\n a=3.5,\n}\n".repeat(20)) },
    ];
    const original = files[0].bytes.slice();
    const run = (seed) =>
      Array.from({ length: 200 }, (_, index) =>
        makeCase({ ...targets[0], text }, files, seed, index).bytes.join(),
      );
    assert.equal(run(1), run(1));
    assert.ok(new Set([...run(1), ...run(2)]).size > 350);
    assert.equal(files[0].bytes, original);
  }
});

test.run();
