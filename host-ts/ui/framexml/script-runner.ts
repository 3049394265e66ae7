import type { Warn } from "../../io/bytes/input-error.ts";
import { LuaError } from "../../lua/limits.ts";
import type { LuaSandbox } from "../../lua/sandbox.ts";
import type { LuaFunction, LuaValue } from "../../lua/values.ts";

const MOST_REPORTS = 200;
const LONGEST_REPORT = 600;
const ABOUT_NIL = /\bnil\b/;

/** Calls into Lua so that a fault costs only that call, and reports each fault once. */
export class ScriptRunner {
  /** Why no script runs any more: one passed a limit, or the runtime was disposed of. */
  halted: string | undefined;
  /** While it is a list, errors about nil values go there instead of being reported. */
  nilErrors: string[] | undefined;
  readonly reported = new Set<string>();

  constructor(
    private readonly lua: LuaSandbox,
    private readonly warn: Warn,
  ) {}

  /** Once for each `subject`. */
  report(message: string, subject = message): void {
    const line = message.slice(0, LONGEST_REPORT);
    const key = subject.slice(0, LONGEST_REPORT);
    if (this.reported.has(key) || this.reported.size > MOST_REPORTS) return;
    this.reported.add(key);
    this.warn(
      this.reported.size > MOST_REPORTS ? `more than ${MOST_REPORTS} faults; the rest are not shown` : line,
    );
  }

  /** For a fault that an absent script would explain. */
  reportNil(message: string): void {
    if (this.nilErrors) this.nilErrors.push(message);
    else this.report(message);
  }

  /** Undefined, after a report, for a syntax error. */
  compile(source: string, file: string, firstLine?: number): LuaFunction | undefined {
    return this.guard(() => this.lua.compile(source, file, firstLine));
  }

  /** Undefined, after a report, where it failed. */
  run(callee: LuaFunction, values: readonly LuaValue[] = []): LuaValue[] | undefined {
    return this.guard(() => this.lua.call(callee, values));
  }

  private guard<Result>(work: () => Result): Result | undefined {
    if (this.halted !== undefined) return undefined;
    try {
      return work();
    } catch (error) {
      if (!(error instanceof LuaError)) throw error;
      if (error.stopped) this.halted = error.message;
      const ranAndMetNil = !error.stopped && error.callers.length > 0 && ABOUT_NIL.test(error.message);
      if (ranAndMetNil) this.reportNil(error.message);
      else this.report(error.message);
      return undefined;
    }
  }
}
