import { byId, closeDialogs } from "./dom.ts";

/** The bar is repainted at most this often, since each paint stalls the load for a frame. */
const PAINT_INTERVAL_MS = 100;

/** A step of a load, and the stretch of the bar that it fills. */
export interface LoadStep {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export class LoadingScreen {
  private readonly curtain = byId("loading");
  private readonly bar = byId<HTMLProgressElement>("loading-progress");

  show(name: string): void {
    closeDialogs();
    byId("loading-name").textContent = name;
    this.bar.value = 0;
    this.bar.hidden = false;
    this.curtain.hidden = false;
  }

  /** Resolves, once the step is on the screen, to a function that takes the share of it that is done. */
  async begin({ text, from, to }: LoadStep): Promise<(fraction: number) => void> {
    byId("loading-step").textContent = text;
    this.bar.value = from;
    await new Promise((painted) => {
      requestAnimationFrame(() => setTimeout(painted));
      // A hidden tab has no frames.
      setTimeout(painted, PAINT_INTERVAL_MS);
    });
    return (fraction) => {
      this.bar.value = Math.max(this.bar.value, from + (to - from) * fraction);
    };
  }

  hide(): void {
    this.curtain.hidden = true;
  }

  /** For when nothing can be played at all. */
  stopWith(reason: string): void {
    this.show(reason);
    byId("loading-name").role = "alert";
    byId("loading-step").textContent = "";
    this.bar.hidden = true;
  }
}
