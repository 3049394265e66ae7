import { readFileSync } from "node:fs";
import { describeMemory, type FailureKind } from "./protocol.ts";

export interface Limits {
  /** Processor time for one case. */
  readonly seconds: number;
  readonly memoryBytes: number;
}

export interface Fault {
  readonly kind: FailureKind;
  readonly detail: string;
}

const POLL_MS = 50;
const CLOCK_TICKS_PER_SECOND = 100;
/** A busy machine may starve a healthy process, so the wall clock gets this much more time. */
const WALL_CLOCK_ALLOWANCE = 24;

interface Usage {
  readonly cpuSeconds: number;
  readonly residentBytes: number;
}

/** Without /proc the wall clock stands in, and memory is only judged when a case ends. */
function usageOf(processId: number): Usage {
  try {
    const stat = readFileSync(`/proc/${processId}/stat`, "utf8");
    const [userTicks, systemTicks] = stat
      .slice(stat.lastIndexOf(")") + 2)
      .split(" ")
      .slice(11, 13);
    const resident = readFileSync(`/proc/${processId}/status`, "utf8").match(/VmRSS:\s*(\d+) kB/);
    return {
      cpuSeconds: (Number(userTicks) + Number(systemTicks)) / CLOCK_TICKS_PER_SECOND,
      residentBytes: Number(resident?.[1] ?? 0) * 1024,
    };
  } catch {
    return { cpuSeconds: process.platform === "linux" ? 0 : performance.now() / 1000, residentBytes: 0 };
  }
}

/**
 * Watches another process until the returned function is called.
 * `step` names what the process is doing: an object that is replaced whenever it moves on.
 */
export function watch(
  processId: number,
  limits: Limits,
  step: () => { readonly event: string },
  onFault: (fault: Fault) => void,
): () => void {
  let watched = step();
  let since = { cpuSeconds: 0, wallMs: performance.now() };
  const timer = setInterval(() => {
    const { cpuSeconds, residentBytes } = usageOf(processId);
    if (step() !== watched) {
      watched = step();
      since = { cpuSeconds, wallMs: performance.now() };
    }
    const wallSeconds = (performance.now() - since.wallMs) / 1000;
    // Loading modules and building seed files may well take longer than a case is allowed.
    const isOverTime = watched.event === "start" && cpuSeconds - since.cpuSeconds > limits.seconds;
    if (residentBytes > limits.memoryBytes) {
      onFault({ kind: "memory", detail: `reached ${describeMemory(residentBytes)}` });
    } else if (isOverTime || wallSeconds > limits.seconds * WALL_CLOCK_ALLOWANCE) {
      onFault({ kind: "hang", detail: `still running after ${wallSeconds.toFixed(1)} s` });
    }
  }, POLL_MS);
  return () => clearInterval(timer);
}
