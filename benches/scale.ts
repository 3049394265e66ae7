// The same work at the usual size and at ten times that, each in a process of its own. See docs/robustness.md.
// `npm run bench:scale -- [area] [trees] [jass] [lua] [length]`
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatTable } from "../host-ts/cli/terminal/table.ts";
import { MEBIBYTE } from "../host-ts/io/bytes/size-limit.ts";
import { SCALED_JOBS } from "./scaled-jobs.ts";
import { heldMemory, processorMs } from "./usage.ts";

const FACTOR = 10;

/** By label. */
type Figures = Record<string, number>;

async function measure(name: string, factor: number): Promise<Figures> {
  const figures: Figures = {};
  const before = heldMemory();
  const match = await SCALED_JOBS[name](factor, async (label, work) => {
    const start = processorMs();
    const result = await work();
    figures[`${label}, ms`] = (figures[`${label}, ms`] ?? 0) + processorMs() - start;
    return result;
  });
  const after = heldMemory();
  match.dispose();
  figures["heap, MiB"] = (after.heap - before.heap) / MEBIBYTE;
  figures["resident, MiB"] = (after.resident - before.resident) / MEBIBYTE;
  return figures;
}

function measureApart(name: string, factor: number): Figures {
  const flags = [
    "--expose-gc",
    "--import",
    "@oxc-node/core/register",
    fileURLToPath(import.meta.url),
    name,
    `--factor=${factor}`,
  ];
  return JSON.parse(execFileSync(process.execPath, flags, { encoding: "utf8" }));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { factor: { type: "string" } },
});
for (const name of Object.keys(SCALED_JOBS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  if (values.factor) {
    console.log(JSON.stringify(await measure(name, Number(values.factor))));
    continue;
  }
  const [usual, large] = [1, FACTOR].map((factor) => measureApart(name, factor));
  const rows = Object.keys(usual).map((label) => [
    label,
    ...[usual[label], large[label], large[label] / usual[label]].map((figure) => figure.toFixed(1)),
  ]);
  console.log(`${formatTable([[name, "usual", `${FACTOR} times`, "ratio"], ...rows])}\n`);
}
