import { describeMemory } from "./protocol.ts";
import type { FormatReport } from "./supervise.ts";

const SHOWN_DETAIL_LINES = 5;
const FORMAT_COLUMN_WIDTH = 12;

/** One line of figures, then each distinct failure with the command that repeats it. */
export function describeReport(report: FormatReport, seed: number): string {
  const { format, accepted, refused, failures } = report;
  const counts = `${accepted} accepted, ${refused} refused, ${failures.length} failed`;
  const cost = `slowest ${Math.ceil(report.slowestMs)} ms, peak ${describeMemory(report.peakBytes)}`;
  const lines = [
    `${failures.length > 0 ? "FAIL" : "ok  "} ${format.padEnd(FORMAT_COLUMN_WIDTH)} ${counts}; ${cost}`,
  ];
  const shown = new Set<string>();
  for (const { index, kind, detail } of failures) {
    const excerpt = detail.trim().split("\n").slice(0, SHOWN_DETAIL_LINES).join("\n    ");
    const signature = kind + excerpt.replace(/\d+/g, "");
    if (shown.has(signature)) continue;
    shown.add(signature);
    lines.push(`  case ${index}: ${kind}: ${excerpt}`);
    lines.push(`    repeat: npm run fuzz -- ${format} --seed ${seed} --case ${index}`);
  }
  return lines.join("\n");
}
