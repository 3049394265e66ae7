import { TICKS_PER_SECOND } from "../../core/published.ts";
import type { NamedPlayer, Shell } from "../../ui/dialogs/context.ts";
import { stepSpeed } from "../../ui/dialogs/pace.ts";
import { coloredName, GOLD } from "../../ui/dialogs/parts.ts";
import type { FontString } from "../../ui/frames/font-string.ts";
import type { Frame } from "../../ui/frames/frame.ts";
import { escapeMarkup } from "../../ui/frames/text/markup.ts";
import type { Button } from "../../ui/frames/widgets/button.ts";
import type { Slider } from "../../ui/frames/widgets/slider.ts";
import { Parts } from "../../ui/front/parts.ts";
import { formatClock } from "../../ui/wording/figures.ts";
import { contendersOf } from "../front/contenders.ts";
import type { Session } from "../session/session.ts";
import type { Watching } from "./watching.ts";

const BAR = { width: 0.43, height: 0.064, bottom: 0.15, margin: 0.012 };
const ROW = { top: 0.029, height: 0.026, textTop: 0.036 };
const ARROW_WIDTH = 0.028;
const NOTE_SECONDS = 15;

/** Above the console: pause, speed, whose view, and the bar that seeks. */
export class ReplayBar {
  private readonly parts: Parts;
  private readonly frame: Frame;
  private readonly slider: Slider;
  private readonly pauseButton: Button;
  private readonly clock: FontString;
  private readonly speed: FontString;
  private readonly viewer: FontString;
  /** Undefined is everybody. */
  private readonly views: readonly (NamedPlayer | undefined)[];
  private isHeld = false;
  private notesShown = 0;

  constructor(
    private readonly session: Session,
    private readonly watching: Watching,
    private readonly shell: Shell,
  ) {
    const { fdf, tree } = session.ui;
    const { firstTurn, lastTurn } = watching.playback.log;
    const { width, height, bottom, margin } = BAR;
    const parts = new Parts(fdf);
    const frame = parts
      .well(tree.safeArea, [0, 0, width, height])
      .setStrata("HIGH")
      .setFlags({ mouse: true });
    frame.clearPoints().setPoint("BOTTOM", tree.safeArea, "BOTTOM", 0, bottom);
    this.parts = parts;
    this.frame = frame;
    this.views = [...contendersOf(session), undefined];
    this.slider = parts.slider(
      frame,
      [margin, 0.01, width - 2 * margin, 0.014],
      lastTurn - firstTurn,
      () => {},
    );
    this.slider.setFlags({ wheel: false });
    this.slider.on("mouseDown", () => this.hold());
    this.slider.on("mouseUp", () => this.release());
    this.pauseButton = parts.button(frame, [margin - 0.002, ROW.top, 0.06, ROW.height], "", () =>
      this.togglePause(),
    );
    this.clock = this.addText(0.07, 0.086);
    this.speed = this.addStepper(0.156, 0.036, (steps) => stepSpeed(shell, steps));
    this.viewer = this.addStepper(0.264, 0.1, (steps) => this.stepView(steps));
    frame.on("update", () => this.refresh());
  }

  private addText(left: number, width: number): FontString {
    const text = this.parts.text(this.frame, [left, ROW.textTop, width], "body");
    return text.setFont({ justifyH: "CENTER" }).setOptions({ wrap: false });
  }

  private addStepper(left: number, width: number, step: (steps: number) => void): FontString {
    const { parts, frame } = this;
    parts.button(frame, [left, ROW.top, ARROW_WIDTH, ROW.height], "<", () => step(-1));
    parts.button(frame, [left + ARROW_WIDTH + width, ROW.top, ARROW_WIDTH, ROW.height], ">", () => step(1));
    return this.addText(left + ARROW_WIDTH, width);
  }

  private hold(): void {
    this.isHeld = true;
  }

  private release(): void {
    if (this.isHeld) this.watching.seek(this.watching.playback.log.firstTurn + this.slider.range.value);
    this.isHeld = false;
  }

  private togglePause(): void {
    const { watching, shell } = this;
    if (watching.playback.isOver) watching.seek(0);
    else shell.paused = !shell.paused;
  }

  private get viewIndex(): number {
    return this.views.findIndex((player) => player?.id === this.watching.viewer);
  }

  private stepView(steps: number): void {
    void this.watching.viewAs(this.views.at((this.viewIndex + steps) % this.views.length)?.id);
  }

  private refresh(): void {
    const { watching, slider, shell } = this;
    const { log, isOver, match } = watching.playback;
    if (!this.isHeld) slider.range.setValue(watching.turn - log.firstTurn);
    const turns = [this.isHeld ? log.firstTurn + slider.range.value : match.turn, log.lastTurn];
    const [now, end] = turns.map((turn) => formatClock(turn / TICKS_PER_SECOND));
    this.clock.setText(`${watching.isSeeking ? GOLD : ""}${now}|r / ${end}`);
    this.pauseButton.setText(isOver ? "Again" : shell.paused ? "Play" : "Pause");
    this.speed.setText(`${shell.speed}×`);
    const player = this.views[this.viewIndex];
    this.viewer.setText(player ? coloredName(player) : "Everything");
    for (; this.notesShown < watching.notes.length; this.notesShown++)
      this.session.hud.messages.show(
        `${GOLD}At ${escapeMarkup(watching.notes[this.notesShown])}.`,
        NOTE_SECONDS,
      );
  }
}
