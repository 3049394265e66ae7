import { test } from "uvu";
import * as assert from "uvu/assert";
import { describeReport } from "../../benches/fuzz/report.ts";
import { DEFAULT_LIMITS, fuzz } from "../../benches/fuzz/supervise.ts";
import { findAreas, loadTargets } from "../../benches/fuzz/target.ts";

const SEED = 1;
const CASES = 100;

for (const [area, moduleUrl] of findAreas()) {
  test(`mutated ${area} give results or input errors, and nothing else`, async () => {
    const formats = (await loadTargets(moduleUrl)).map((target) => target.format);
    assert.ok(formats.length > 0);
    const reports = await fuzz({
      moduleUrl,
      formats,
      seed: SEED,
      first: 0,
      cases: CASES,
      limits: DEFAULT_LIMITS,
    });
    for (const report of reports) {
      assert.is(report.accepted + report.refused, CASES, describeReport(report, SEED));
    }
  });
}

test.run();
