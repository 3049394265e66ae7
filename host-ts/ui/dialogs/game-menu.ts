import type { KeyInput } from "../controls/keys.ts";
import { Frame } from "../frames/frame.ts";
import { Button } from "../frames/widgets/button.ts";
import { Slider } from "../frames/widgets/slider.ts";
import { TextArea } from "../frames/widgets/text-area.ts";
import { interfaceMode } from "../stage/interface-mode.ts";
import type { Dialog, DialogContext } from "./context.ts";
import { HELP, TIPS } from "./help-texts.ts";
import { SPEEDS } from "./pace.ts";
import { createFrom, onClick, setLabel } from "./parts.ts";

const PANELS = ["Main", "EndGame", "Help", "Tips"] as const;
type Panel = (typeof PANELS)[number];

/** The main panel's rows. Stock buttons and ours are mixed, so they are placed here and not by either's file. */
const ROWS = [
  ["PauseButton"],
  ["WarflowSpeedRow"],
  ["SaveGameButton", "LoadGameButton"],
  ["OptionsButton", "WarflowKeysButton"],
  ["HelpButton", "TipsButton"],
  ["WarflowFullScreenButton"],
  ["EndGameButton"],
];
const END_GAME_ROWS = 2;
const LAYOUT = { top: 0.062, pitch: 0.037, width: 0.228, gap: 0.002, foot: 0.078 };
/** A page has no program to exit. */
const UNUSED = ["ExitButton", "ConfirmQuitPanel"];

/** Whether the match stays paused once the menu, which always pauses it, has closed. */
export interface Pause {
  isWanted: boolean;
}

export class GameMenu implements Dialog {
  readonly frame: Frame;
  private readonly speed: Slider;
  private panel: Panel = "Main";
  private tip = 0;

  constructor(
    private readonly context: DialogContext,
    private readonly pause: Pause,
  ) {
    const { fdf, parent } = context;
    this.frame = createFrom(fdf, "EscMenuBackdrop", parent);
    const menu = createFrom(fdf, "EscMenuMainPanel", this.frame).setAllPoints();
    createFrom(fdf, "WarflowMenuAdditions", menu.get("MainPanel", Frame));
    for (const name of UNUSED) menu.find(name)?.hide();
    this.speed = menu.get("WarflowSpeedSlider", Slider);
    this.speed.range.setLimits(0, SPEEDS.length - 1);
    this.speed.range.setStep(1);
    menu.get("HelpTextArea", TextArea).setText(HELP);
    this.placeRows();
    this.bindMainPanel();
    this.bindOtherPanels();
    this.turnTip(0);
  }

  opened(): void {
    this.show("Main");
    this.speed.range.setValue(SPEEDS.indexOf(this.context.shell.speed));
  }

  refresh(): void {
    const { fdf, shell } = this.context;
    const pauseKey = this.pause.isWanted ? "KEY_RESUME_GAME" : "KEY_PAUSE_GAME";
    this.frame.get("PauseButton", Button).setText(fdf.string(pauseKey));
    this.frame
      .get("WarflowFullScreenButton", Button)
      .setEnabled(shell.fullScreen !== undefined)
      .setText(shell.fullScreen ? "Leave |cfffffffff|rull screen" : "|cffffffffF|rull screen");
    setLabel(this.frame, "WarflowSpeedValue", `${shell.speed}×`);
  }

  keyDown({ code }: KeyInput): boolean {
    if (code !== "Escape" || this.panel === "Main") return false;
    this.show("Main");
    return true;
  }

  private placeRows(): void {
    const { top, pitch, width, gap, foot } = LAYOUT;
    for (const [row, names] of ROWS.entries()) {
      const each = (width + gap) / names.length;
      for (const [column, name] of names.entries()) {
        const x = column * each - width / 2;
        const frame = this.frame
          .get(name, Frame)
          .clearPoints()
          .setWidth(each - gap);
        frame.setPoint("TOPLEFT", this.frame, "TOP", x, -top - row * pitch);
      }
    }
    this.frame.get("MainPanel", Frame).setHeight(top + ROWS.length * pitch + foot);
    this.frame.get("EndGamePanel", Frame).setHeight(top + END_GAME_ROWS * pitch + foot);
  }

  private bindMainPanel(): void {
    const { frame, pause } = this;
    const { shell, saveDialogs, open, close } = this.context;
    onClick(frame, "PauseButton", () => {
      pause.isWanted = !pause.isWanted;
      close();
    });
    this.speed.on("valueChanged", (index) => {
      shell.speed = SPEEDS[index];
    });
    onClick(frame, "SaveGameButton", () => open("save")).setEnabled(saveDialogs?.save !== undefined);
    onClick(frame, "LoadGameButton", () => open("load")).setEnabled(saveDialogs?.load !== undefined);
    onClick(frame, "OptionsButton", () => open("options"));
    onClick(frame, "WarflowKeysButton", () => open("keys"));
    onClick(frame, "WarflowFullScreenButton", () => {
      shell.fullScreen = !shell.fullScreen;
    });
    onClick(frame, "ReturnButton", close);
  }

  private bindOtherPanels(): void {
    const { frame } = this;
    const { shell, close } = this.context;
    const links: Record<string, Panel> = {
      HelpButton: "Help",
      TipsButton: "Tips",
      EndGameButton: "EndGame",
      PreviousButton: "Main",
      HelpOKButton: "Main",
      TipsOKButton: "Main",
    };
    for (const [name, panel] of Object.entries(links)) onClick(frame, name, () => this.show(panel));
    onClick(frame, "TipsBackButton", () => this.turnTip(-1));
    onClick(frame, "TipsNextButton", () => this.turnTip(1));
    onClick(frame, "RestartButton", () => {
      close();
      shell.restart();
    });
    onClick(frame, "QuitButton", () => {
      close();
      shell.quit();
    });
  }

  private turnTip(step: number): void {
    this.tip = (this.tip + step + TIPS.length) % TIPS.length;
    this.frame.get("TipsTextArea", TextArea).setText(TIPS[this.tip]);
  }

  private show(wanted: Panel): void {
    this.panel = wanted;
    this.frame.get("RestartButton", Button).setEnabled(interfaceMode(this.context.stage).canRestart);
    for (const panel of PANELS) this.frame.get(`${panel}Panel`, Frame).setShown(panel === wanted);
    const { width, height } = this.frame.get(`${wanted}Panel`, Frame).authoredSize;
    this.frame.setSize(width, height);
  }
}
