import type { Warn } from "../../io/bytes/input-error.ts";

/** The warnings of one map, each once. */
export class WarningLog {
  readonly lines: string[] = [];
  private readonly seen = new Set<string>();

  readonly warn: Warn = (message) => {
    if (this.seen.has(message)) return;
    this.seen.add(message);
    this.lines.push(message);
  };
}
