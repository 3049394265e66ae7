export interface LuaLimits {
  /** For one call from the host, with all that it calls. An instruction is one; library work counts by size. */
  readonly operations: number;
  readonly stringBytes: number;
  /** An estimate of everything that the script can still reach. */
  readonly memoryBytes: number;
  /**
   * Catches what operations undercount. It reads the clock, so leave it out for a
   * script whose outcome is part of the match.
   */
  readonly milliseconds?: number;
}

/** A script's fault. The message starts with `file:line:` where that is known. */
export class LuaError extends Error {
  override readonly name = "LuaError";

  constructor(
    message: string,
    /** The `file:line` of each call that led to it, innermost first. */
    readonly callers: readonly string[],
    /** The script passed one of its limits, which it cannot catch. */
    readonly stopped: boolean,
  ) {
    super(message);
  }
}
