import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type Assignment, PROGRESS_DESCRIPTOR, type Progress, UNSETTLED_AWAIT_STATUS } from "./protocol.ts";
import { type Fault, type Limits, watch } from "./watchdog.ts";

export const DEFAULT_LIMITS: Limits = { seconds: 5, memoryBytes: 1e9 };
const MOST_FAILURES_A_FORMAT = 20;
const KEPT_STDERR_CHARACTERS = 4000;
const PARSER = fileURLToPath(new URL("parse-cases.ts", import.meta.url));

export interface Plan {
  readonly moduleUrl: string;
  readonly formats: readonly string[];
  readonly seed: number;
  readonly first: number;
  readonly cases: number;
  readonly limits: Limits;
}

export interface FormatReport {
  readonly format: string;
  accepted: number;
  refused: number;
  slowestMs: number;
  peakBytes: number;
  readonly failures: (Fault & { readonly index: number })[];
}

function casesDone(report: FormatReport): number {
  return report.accepted + report.refused + report.failures.length;
}

/** Runs the cases in another process, and starts a new one after each case that hangs or ends it. */
export async function fuzz(plan: Plan): Promise<FormatReport[]> {
  const reports = plan.formats.map(
    (format): FormatReport => ({ format, accepted: 0, refused: 0, slowestMs: 0, peakBytes: 0, failures: [] }),
  );
  for (;;) {
    const unfinished = reports.filter(
      (report) => casesDone(report) < plan.cases && report.failures.length < MOST_FAILURES_A_FORMAT,
    );
    if (unfinished.length === 0) return reports;
    await runProcess(plan, unfinished);
  }
}

async function runProcess(plan: Plan, reports: readonly FormatReport[]): Promise<void> {
  const assignment: Assignment = {
    moduleUrl: plan.moduleUrl,
    seed: plan.seed,
    memoryBytes: plan.limits.memoryBytes,
    batches: reports.map((report) => ({
      format: report.format,
      first: plan.first + casesDone(report),
      end: plan.first + plan.cases,
    })),
  };
  const child = spawn(
    process.execPath,
    ["--import", "@oxc-node/core/register", PARSER, JSON.stringify(assignment)],
    {
      stdio: ["ignore", "ignore", "pipe", "pipe"],
    },
  );
  const progressPipe = child.stdio[PROGRESS_DESCRIPTOR];
  if (!(progressPipe instanceof Readable) || child.pid === undefined) throw new Error("cannot start Node");

  let stderr = "";
  let step: Progress | { event: "load" } = { event: "load" };
  let running: { report: FormatReport; index: number } | undefined;
  let fault: Fault | undefined;
  child.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-KEPT_STDERR_CHARACTERS);
  });
  createInterface(progressPipe).on("line", (line) => {
    if (fault) return;
    const progress: Progress = JSON.parse(line);
    step = progress;
    if (progress.event === "start") {
      const report = reports.find(({ format }) => format === progress.format);
      running = report && { report, index: progress.index };
    } else if (running) {
      record(running.report, running.index, progress);
      running = undefined;
    }
  });
  const stopWatching = watch(
    child.pid,
    plan.limits,
    () => step,
    (found) => {
      fault ??= found;
      child.kill("SIGKILL");
    },
  );
  const [status] = await once(child, "close");
  stopWatching();

  if (running) {
    running.report.failures.push({ index: running.index, ...(fault ?? explainExit(status, stderr)) });
  } else if (status !== 0) {
    throw new Error(`${plan.moduleUrl} failed outside any case: ${fault?.detail ?? stderr}`);
  }
}

function record(report: FormatReport, index: number, outcome: Exclude<Progress, { event: "start" }>): void {
  if (outcome.event === "failed") {
    report.failures.push({ index, kind: outcome.kind, detail: outcome.detail });
    return;
  }
  report[outcome.event]++;
  report.slowestMs = Math.max(report.slowestMs, outcome.cpuMs);
  report.peakBytes = Math.max(report.peakBytes, outcome.peakBytes);
}

function explainExit(status: number | null, stderr: string): Fault {
  if (status === UNSETTLED_AWAIT_STATUS) return { kind: "hang", detail: "its promise never settled" };
  return { kind: /out of memory/i.test(stderr) ? "memory" : "crash", detail: stderr };
}
