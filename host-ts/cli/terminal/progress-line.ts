const REDRAW_MILLISECONDS = 250;
const ERASE_LINE = "\r\x1b[K";

/** One line on stderr that says how far a long run has got. Only a terminal gets it. */
export class ProgressLine {
  private drawnAt = performance.now();
  private isShown = false;

  show(seconds: number): void {
    if (!process.stderr.isTTY || performance.now() - this.drawnAt < REDRAW_MILLISECONDS) return;
    this.drawnAt = performance.now();
    this.isShown = true;
    process.stderr.write(`${ERASE_LINE}${Math.floor(seconds)} s of game time`);
  }

  clear(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE);
    this.isShown = false;
  }
}
