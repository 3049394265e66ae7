import { Hook } from "../../game/hook.ts";
import { MOST_LISTED_ERRORS } from "./limits.ts";

/** A recursion's stack is long, and its first few calls say it all. */
const MOST_CALLS_SHOWN = 12;
const LONGEST_MESSAGE = 1000;
export const OWN_FAULT = "a fault in Warflow";

/** What ended threads, each once. It is no part of the match's state. */
export class ScriptErrors {
  /** Each is `file:line: cause`, followed by a line for each call that led there. */
  readonly list: string[] = [];
  readonly added = new Hook<[text: string]>();

  /** `calls` are innermost first, each as `file:line` or `file:line in Function`. */
  report(message: string, calls: readonly string[] = []): void {
    if (this.list.length >= MOST_LISTED_ERRORS) return;
    const place = calls[0]?.match(/^.*:\d+/)?.[0];
    const cause = message.slice(0, LONGEST_MESSAGE);
    const heading = place && !/^\S+:\d+:/.test(cause) ? `${place}: ${cause}` : cause;
    const text = [heading, ...calls.slice(0, MOST_CALLS_SHOWN).map((call) => `  at ${call}`)].join("\n");
    if (this.list.includes(text)) return;
    this.list.push(text);
    this.added.raise(text);
  }

  /** For an exception that is not the script's doing. */
  reportOwn(error: unknown): void {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    this.report(`${OWN_FAULT}: ${detail}`);
  }
}
