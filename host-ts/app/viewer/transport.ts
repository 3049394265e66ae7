import { byId, setText } from "../browser/dom.ts";

/** A sequence that does not loop rests on its last frame this long before it plays again. */
const HOLD_SECONDS = 1;

/** The viewer's clock, and the bar that plays, pauses and scrubs it. */
export class Transport {
  /** Since the sequence was chosen. It runs on through its loops, as global sequences and particles do. */
  seconds = 0;
  private length = 1;
  private cycle = 1;
  private isPlaying = true;
  private readonly button = byId("play");
  private readonly scrubber = byId<HTMLInputElement>("scrubber");
  private readonly speed = byId<HTMLSelectElement>("speed");

  constructor() {
    this.button.onclick = () => this.setPlaying(!this.isPlaying);
    this.scrubber.oninput = () => {
      this.setPlaying(false);
      // Just short of the end, which in a loop is the start again.
      this.seconds = Math.min(this.scrubber.valueAsNumber, 0.9999) * this.length;
    };
  }

  get progress(): number {
    return Math.min((this.seconds % this.cycle) / this.length, 1);
  }

  load(length: number, loops: boolean): void {
    this.length = length;
    this.cycle = loops ? length : length + HOLD_SECONDS;
    this.seconds = 0;
  }

  advance(elapsedSeconds: number): void {
    if (this.isPlaying) this.seconds += elapsedSeconds * Number(this.speed.value);
    this.scrubber.valueAsNumber = this.progress;
    setText(byId("time"), `${(this.progress * this.length).toFixed(2)} / ${this.length.toFixed(2)} s`);
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    this.button.textContent = isPlaying ? "Pause" : "Play";
  }
}
