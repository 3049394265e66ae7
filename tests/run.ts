// Runs the uvu files, a few to a process, and closes with "N passed, N failed".
// uvu alone prints no count of failures, and succeeds when it finds no test.
// Arguments filter by path: `npm test -- archive flow-field`.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const BATCH_TIMEOUT_MS = 10 * 60 * 1000;
const MOST_PROCESSES = 4;
const MOST_FILES_A_PROCESS = 12;
/** Each of these starts a browser, and they take longest, so they go first and alone. */
const SLOW_FOLDER = "browser";
const END_OF_FILE = /^End of file after ([\d.]+) s$/m;

const folder = fileURLToPath(new URL(".", import.meta.url));
const filters = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true })
  .filter((file) => file.endsWith(".test.ts"))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();
const totals = { passed: 0, failed: 0, skipped: 0 };

function batchesOf(all) {
  const batches = [];
  for (const file of all.filter((name) => dirname(name) !== SLOW_FOLDER)) {
    const last = batches.at(-1);
    if (last && last.length < MOST_FILES_A_PROCESS) last.push(file);
    else batches.push([file]);
  }
  return [...all.filter((name) => dirname(name) === SLOW_FOLDER).map((file) => [file]), ...batches];
}

const waiting = batchesOf(files);

function runBatch(batch) {
  const options = { env: { ...process.env, NO_COLOR: "1" }, timeout: BATCH_TIMEOUT_MS, maxBuffer: 1 << 26 };
  const addresses = batch.map((file) => pathToFileURL(join(folder, file)).href);
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...process.execArgv, join(folder, "batch.ts"), ...addresses],
      options,
      (error, stdout, stderr) => resolve({ crashed: error !== null, stdout, stderr }),
    );
  });
}

function countOf(label, output) {
  return Number(output.match(new RegExp(`^\\s+${label}:\\s+(\\d+)`, "m"))?.[1] ?? 0);
}

function report(file, output, seconds, crashed) {
  const passed = countOf("Passed", output);
  const skipped = countOf("Skipped", output);
  const brokeOrEmpty = crashed || passed + skipped === 0;
  const failed = Math.max(countOf("Total", output) - passed, brokeOrEmpty ? 1 : 0);
  totals.passed += passed;
  totals.failed += failed;
  totals.skipped += skipped;
  console.log(`${failed ? "FAIL" : "ok  "} ${file} (${passed} in ${seconds} s)`);
  const details = failed ? [output] : (output.match(/^Skipping .*/gm) ?? []);
  for (const detail of details) console.log(detail);
}

async function work() {
  for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
    const { crashed, stdout, stderr } = await runBatch(batch);
    // Each file's output, and then its seconds.
    const parts = stdout.split(END_OF_FILE);
    const ended = Math.floor(parts.length / 2);
    // A crash is blamed on the file that was running, or else on the last. Those after it get another process.
    const last = Math.min(ended, batch.length - 1);
    for (let index = 0; index <= last; index++) {
      const isBlamed = index === last && (crashed || ended === index);
      report(
        batch[index],
        parts[2 * index] + (isBlamed ? stderr : ""),
        parts[2 * index + 1] ?? "?",
        isBlamed,
      );
    }
    if (last + 1 < batch.length) waiting.push(batch.slice(last + 1));
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), MOST_PROCESSES) }, work));
const skipped = totals.skipped > 0 ? `, ${totals.skipped} skipped` : "";
console.log(`${totals.passed} passed, ${totals.failed} failed${skipped}`);
process.exit(totals.failed > 0 || totals.passed === 0 ? 1 : 0);
