import { MOST_ERRORS } from "./limits.ts";

const LONGEST_QUOTE = 80;

export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly cause: string;
}

/** Thrown when the rest of a file is not worth reading. The reason is already among its errors. */
export class FileAbandoned extends Error {}

/** The errors of one file. */
export class Diagnostics {
  private readonly found: Diagnostic[] = [];

  constructor(readonly file: string) {}

  report(line: number, cause: string): void {
    this.found.push({ file: this.file, line, cause });
    if (this.found.length >= MOST_ERRORS)
      this.abandon(line, `${MOST_ERRORS} errors so far; the rest is not read`);
  }

  abandon(line: number, cause: string): never {
    this.found.push({ file: this.file, line, cause });
    throw new FileAbandoned();
  }

  byLine(): Diagnostic[] {
    return this.found.toSorted((one, other) => one.line - other.line);
  }
}

/** For a name from a script, which may be of any length. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

export function describeDiagnostic({ file, line, cause }: Diagnostic): string {
  return `${file}: line ${line}: ${cause}`;
}
