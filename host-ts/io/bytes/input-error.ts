/**
 * A fault in something the user gave us, as opposed to a bug of ours.
 * Its message is one line that names the file and the cause, fit to show as it is.
 */
export class InputError extends Error {
  override readonly name = "InputError";

  constructor(
    readonly file: string,
    readonly reason: string,
    readonly offset?: number,
  ) {
    super(offset === undefined ? `${file}: ${reason}` : `${file}: at byte ${offset}: ${reason}`);
  }
}

/** Receives faults that cost one file or one object, and not the whole load. */
export type Warn = (message: string) => void;

export const ignoreWarnings: Warn = () => {};
