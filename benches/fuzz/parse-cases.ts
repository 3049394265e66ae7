// The parsing process. It names each case before it starts, so the supervisor knows which one hung or crashed.
import { writeSync } from "node:fs";
import { InputError } from "../../host-ts/io/bytes/input-error.ts";
import { makeCase } from "./make-case.ts";
import { type Assignment, describeMemory, PROGRESS_DESCRIPTOR, type Progress } from "./protocol.ts";
import { type FuzzTarget, loadTargets, type SeedFile } from "./target.ts";

const assignment: Assignment = JSON.parse(process.argv[2]);

function tell(progress: Progress): void {
  writeSync(PROGRESS_DESCRIPTOR, `${JSON.stringify(progress)}\n`);
}

async function accepts(target: FuzzTarget, file: SeedFile): Promise<boolean> {
  try {
    await target.parse(file.bytes, file.name);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Mutants of files that are refused anyway would prove nothing. */
async function checkSeeds(target: FuzzTarget, files: readonly SeedFile[]): Promise<void> {
  for (const file of files) {
    if (await accepts(target, file)) return;
  }
  throw new Error(`${target.format} has no seed file that its reader accepts`);
}

async function runCase(target: FuzzTarget, file: SeedFile): Promise<Progress> {
  const before = process.cpuUsage();
  let accepted: boolean;
  try {
    accepted = await accepts(target, file);
  } catch (error) {
    return {
      event: "failed",
      kind: "exception",
      detail: (error instanceof Error && error.stack) || String(error),
    };
  }
  const { user, system } = process.cpuUsage(before);
  // A huge buffer that was never written to is not resident, so buffers are counted as well.
  const peakBytes = Math.max(process.resourceUsage().maxRSS * 1024, process.memoryUsage().arrayBuffers);
  if (peakBytes > assignment.memoryBytes) {
    return { event: "failed", kind: "memory", detail: `reached ${describeMemory(peakBytes)}` };
  }
  return { event: accepted ? "accepted" : "refused", peakBytes, cpuMs: (user + system) / 1000 };
}

const targets = await loadTargets(assignment.moduleUrl);
for (const { format, first, end } of assignment.batches) {
  const target = targets.find((candidate) => candidate.format === format);
  if (!target) throw new Error(`no target for ${format}`);
  const files = await target.seeds();
  await checkSeeds(target, files);
  for (let index = first; index < end; index++) {
    const file = makeCase(target, files, assignment.seed, index);
    tell({ event: "start", format, index });
    const outcome = await runCase(target, file);
    tell(outcome);
    // The peak never falls, so the cases that are left need a fresh process.
    if (outcome.event === "failed" && outcome.kind === "memory") process.exit(0);
  }
}
process.exit(0);
