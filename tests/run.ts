// Runs each uvu file in a process of its own and closes with "N passed, N failed".
// uvu alone prints no count of failures, and succeeds when it finds no test.
// Arguments filter by path: `npm test -- archive flow-field`.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FILE_TIMEOUT_MS = 10 * 60 * 1000;
const MOST_PROCESSES = 4;

const folder = fileURLToPath(new URL(".", import.meta.url));
const filters = process.argv.slice(2);
const waiting = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();
const totals = { passed: 0, failed: 0, skipped: 0 };

function runFile(file) {
  const options = { env: { ...process.env, NO_COLOR: "1" }, timeout: FILE_TIMEOUT_MS, maxBuffer: 1 << 26 };
  return new Promise((resolve) => {
    execFile(process.execPath, ["--import", "tsx", join(folder, file)], options, (error, stdout, stderr) =>
      resolve({ crashed: error !== null, output: stdout + stderr }),
    );
  });
}

function countOf(label, output) {
  return Number(output.match(new RegExp(`^\\s+${label}:\\s+(\\d+)`, "m"))?.[1] ?? 0);
}

async function work() {
  for (let file = waiting.shift(); file; file = waiting.shift()) {
    const started = performance.now();
    const { crashed, output } = await runFile(file);
    const passed = countOf("Passed", output);
    const skipped = countOf("Skipped", output);
    const brokeOrEmpty = crashed || passed + skipped === 0;
    const failed = Math.max(countOf("Total", output) - passed, brokeOrEmpty ? 1 : 0);
    totals.passed += passed;
    totals.failed += failed;
    totals.skipped += skipped;
    const seconds = ((performance.now() - started) / 1000).toFixed(1);
    console.log(`${failed ? "FAIL" : "ok  "} ${file} (${passed} in ${seconds} s)`);
    const details = failed ? [output] : (output.match(/^Skipping .*/gm) ?? []);
    for (const detail of details) console.log(detail);
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_PROCESSES) }, work));
const skipped = totals.skipped > 0 ? `, ${totals.skipped} skipped` : "";
console.log(`${totals.passed} passed, ${totals.failed} failed${skipped}`);
process.exit(totals.failed > 0 || totals.passed === 0 ? 1 : 0);
