import { test } from "uvu";
import * as assert from "uvu/assert";
import { describeReport } from "../../benches/fuzz/report.ts";
import { DEFAULT_LIMITS, fuzz } from "../../benches/fuzz/supervise.ts";
import { casesFor, findAreas, loadTargets } from "../../benches/fuzz/target.ts";

const SEED = 1;
const CASES = 100;

for (const [area, moduleUrl] of findAreas()) {
  test(`mutated ${area} give results or input errors, and nothing else`, async () => {
    const targets = await loadTargets(moduleUrl);
    assert.ok(targets.length > 0);
    // One process for the area, so its slowest format says how many cases each gets.
    const cases = Math.min(...targets.map((target) => casesFor(target, CASES)));
    const formats = targets.map((target) => target.format);
    const reports = await fuzz({ moduleUrl, formats, seed: SEED, first: 0, cases, limits: DEFAULT_LIMITS });
    for (const report of reports) {
      assert.is(report.accepted + report.refused, cases, describeReport(report, SEED));
    }
  });
}

test.run();
