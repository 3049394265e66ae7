import { byId } from "../dom.ts";
import type { Session } from "../session.ts";
import { icon } from "./icons.ts";
import type { Panel } from "./panel.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SPEED_KEYS: Record<string, number> = { "+": 1, "=": 1, "-": -1 };

/** Pause and speed. The speed carries over to the next match. */
export class TimeControls implements Panel {
  private readonly pauseButton = byId("pause-button");
  private readonly speedChoice = byId<HTMLSelectElement>("speed");
  private shownPaused?: boolean;

  constructor() {
    this.speedChoice.append(
      ...SPEEDS.map((speed) => new Option(`${speed}×`, String(speed), false, speed === 1)),
    );
  }

  attach(session: Session): void {
    this.pauseButton.onclick = () => {
      session.paused = !session.paused;
    };
    this.speedChoice.onchange = () => this.changeSpeed(session, 0);
    this.changeSpeed(session, 0);
  }

  refresh({ paused }: Session): void {
    if (paused === this.shownPaused) return;
    this.shownPaused = paused;
    this.pauseButton.replaceChildren(icon(paused ? "play" : "pause"));
    this.pauseButton.ariaPressed = String(paused);
    byId("paused-label").hidden = !paused;
  }

  /** True if the key is one of ours. */
  keyDown(session: Session, event: KeyboardEvent): boolean {
    if (event.code === "Space" || event.code === "Pause") session.paused = !session.paused;
    else if (Object.hasOwn(SPEED_KEYS, event.key)) this.changeSpeed(session, SPEED_KEYS[event.key]);
    else return false;
    return true;
  }

  private changeSpeed(session: Session, steps: number): void {
    const index = this.speedChoice.selectedIndex + steps;
    if (!(index in SPEEDS)) return;
    this.speedChoice.selectedIndex = index;
    session.driver.speed = SPEEDS[index];
  }
}
