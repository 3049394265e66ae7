import { printable } from "../terminal/printing.ts";

/** A label and its value. A list takes one line for each item; a row with nothing to say is left out. */
type Row = readonly [label: string, value: string | number | readonly string[]];

export interface Report {
  title: string;
  rows: readonly Row[];
  /** What `--json` prints. */
  fields: object;
}

export function asText({ title, rows }: Report): string {
  const shown = rows
    .map(([label, value]) => ({ label, lines: typeof value === "object" ? value : [String(value)] }))
    .filter(({ lines }) => lines.some((line) => line !== ""));
  const width = Math.max(...shown.map(({ label }) => label.length));
  const body = shown.flatMap(({ label, lines }) =>
    lines.map((line, index) => `  ${(index === 0 ? label : "").padEnd(width)}  ${line}`.trimEnd()),
  );
  return [title, ...body].map(printable).join("\n");
}

/** Such as "1 bone" or "1,204 bones". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}

/** The counts above zero, by their noun, as one phrase. */
export function countsOf(counts: Record<string, number>): string {
  const present = Object.entries(counts).filter(([, count]) => count > 0);
  return present.map(([noun, count]) => counted(count, noun)).join(", ");
}
