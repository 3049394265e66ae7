// Seeded mutation of every format we parse. See docs/robustness.md.
import { writeFileSync } from "node:fs";
import { Command } from "commander";
import { wholeNumber } from "../../host-ts/cli/commands/whole-number.ts";
import { makeCase } from "./make-case.ts";
import { describeReport } from "./report.ts";
import { DEFAULT_LIMITS, fuzz } from "./supervise.ts";
import { casesFor, type FuzzTarget, findAreas, loadTargets } from "./target.ts";

interface Options {
  readonly cases: number;
  readonly seed: number;
  readonly case?: number;
  readonly save?: string;
}

interface Selected {
  readonly moduleUrl: string;
  readonly target: FuzzTarget;
}

const DEFAULT_CASES = 10_000;
const USAGE_STATUS = 2;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const program = new Command("npm run fuzz --")
  .argument("[names...]", "formats, or areas (files in benches/fuzz/targets); all if none is given")
  .option("--cases <N>", "cases a format", count, DEFAULT_CASES)
  .option("--seed <N>", "chooses the mutations", count, 1)
  .option("--case <N>", "run this one case only", count)
  .option("--save <FILE>", "with --case and one format, also write the mutated file")
  .parse();

async function select(names: readonly string[]): Promise<Selected[]> {
  const areas = findAreas();
  const onlyAreas = names.length > 0 && names.every((name) => areas.has(name));
  const known = new Set(areas.keys());
  const selected: Selected[] = [];
  for (const [area, moduleUrl] of areas) {
    if (onlyAreas && !names.includes(area)) continue;
    for (const target of await loadTargets(moduleUrl)) {
      known.add(target.format);
      if (names.length === 0 || names.includes(area) || names.includes(target.format)) {
        selected.push({ moduleUrl, target });
      }
    }
  }
  const unknown = names.find((name) => !known.has(name));
  if (unknown)
    program.error(`"${unknown}" is not one of: ${[...known].join(", ")}`, { exitCode: USAGE_STATUS });
  return selected;
}

const options = program.opts<Options>();
const { seed } = options;
const selected = await select(program.args);
const range =
  options.case === undefined ? { first: 0, cases: options.cases } : { first: options.case, cases: 1 };
if (options.save) {
  if (options.case === undefined || selected.length !== 1) {
    program.error("--save needs --case and one format", { exitCode: USAGE_STATUS });
  }
  const [{ target }] = selected;
  writeFileSync(options.save, makeCase(target, await target.seeds(), seed, range.first).bytes);
}
for (const { moduleUrl, target } of selected) {
  const [report] = await fuzz({
    moduleUrl,
    formats: [target.format],
    seed,
    first: range.first,
    cases: casesFor(target, range.cases),
    limits: DEFAULT_LIMITS,
  });
  console.log(describeReport(report, seed));
  if (report.failures.length > 0) process.exitCode = 1;
}
