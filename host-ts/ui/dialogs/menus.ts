import type { Controls } from "../controls/controls.ts";
import { letterOf } from "../controls/keys.ts";
import type { KeyPress } from "../frames/events.ts";
import type { Frame } from "../frames/frame.ts";
import type { Color } from "../frames/geometry.ts";
import { escapeMarkup } from "../frames/text/markup.ts";
import { Button } from "../frames/widgets/button.ts";
import { AlliesDialog } from "./allies-dialog.ts";
import { Chat } from "./chat.ts";
import type { Dialog, DialogContext, DialogName, MenuContext } from "./context.ts";
import { GameMenu, type Pause } from "./game-menu.ts";
import { KeysDialog } from "./keys-dialog.ts";
import { createLogDialog } from "./log-dialog.ts";
import { createOptionsDialog } from "./options-dialog.ts";
import { showPace, stepSpeed } from "./pace.ts";
import { GOLD } from "./parts.ts";
import { QuestDialog } from "./quest-dialog.ts";
import { createScriptConsole, showScriptBadge } from "./script-console.ts";

const VEIL_COLOR: Color = [0, 0, 0, 0.4];
/** Above the middle of the window, clear of most of the console. */
const DIALOG_RISE = 0.045;
const MUTE_NOTE_SECONDS = 2;
const KEYED_DIALOGS = ["quests", "menu", "allies", "log", "keys", "script"] as const;
const PAUSING_DIALOGS: readonly DialogName[] = ["menu", "options", "keys"];
/** Each button of the upper bar, its dialog, and the key of its word. */
const BAR_BUTTONS = [
  ["UpperButtonBarQuestsButton", "quests", "QUESTS"],
  ["UpperButtonBarMenuButton", "menu", "MENU"],
  ["UpperButtonBarAlliesButton", "allies", "ALLIES"],
  ["UpperButtonBarChatButton", "log", "LOG"],
] as const;

/** The dialogs, chat, pause and speed of one match. One dialog is open at a time, and has the mouse and the keys. */
export class Menus {
  private readonly veil: Frame;
  /** Each is made when it is first opened. */
  private readonly made = new Map<DialogName, Dialog>();
  /** The last is shown, and those before it are what it was opened from. */
  private path: readonly DialogName[] = [];
  private readonly pause: Pause = { isWanted: false };
  private labelledRevision = -1;

  /** The console must be there already. */
  constructor(
    private readonly controls: Controls,
    private readonly context: MenuContext,
  ) {
    const { tree } = context.fdf;
    this.veil = tree
      .createFrame("Frame", { parent: tree.root })
      .setAllPoints()
      .setStrata("FULLSCREEN")
      .hide();
    this.veil.setBackdrop({ solid: VEIL_COLOR }).setFlags({ mouse: true, keyboard: true });
    this.veil.on("keyDown", (press) => this.keyDown(press));
    this.veil.on("click", () => this.follow([]));
    this.veil.on("update", () => this.top?.refresh?.());
    tree.root.on("update", () => this.labelBar());
    for (const [button, name] of BAR_BUTTONS) tree.get(button, Button).on("click", () => this.open(name));
    showPace(context, () => this.current !== undefined);
    showScriptBadge(
      context,
      () => this.current === "script",
      () => this.open("script"),
    );
    this.takeKeys(new Chat(context));
  }

  get current(): DialogName | undefined {
    return this.path.at(-1);
  }

  open(name: DialogName): void {
    this.follow([name]);
  }

  private get top(): Dialog | undefined {
    return this.current && this.made.get(this.current);
  }

  private takeKeys(chat: Chat): void {
    const { controls } = this;
    const { shell } = this.context;
    for (const name of KEYED_DIALOGS) controls.onKey(name, () => this.open(name));
    controls.onKey("chat", ({ shift, control }) => {
      if (shift || control) chat.open(shift ? "all" : "allies");
      else chat.open();
    });
    controls.onKey("pause", () => {
      shell.paused = !shell.paused;
    });
    controls.onKey("faster", () => stepSpeed(shell, 1));
    controls.onKey("slower", () => stepSpeed(shell, -1));
    controls.onKey("mute", () => this.toggleMute("isMuted", "Sound"));
    controls.onKey("muteMusic", () => this.toggleMute("isMusicMuted", "Music"));
  }

  private toggleMute(option: "isMuted" | "isMusicMuted", name: string): void {
    const { settings, messages } = this.context;
    settings.change({ [option]: !settings.options[option] });
    messages.show(`${name} is ${settings.options[option] ? "off" : "on"}.`, MUTE_NOTE_SECONDS);
  }

  private follow(path: readonly DialogName[]): void {
    const { shell } = this.context;
    const [pausedBefore, pausesNow] = [this.path, path].map(([first]) => PAUSING_DIALOGS.includes(first));
    if (!pausedBefore) this.pause.isWanted = shell.paused;
    if (pausedBefore !== pausesNow) shell.paused = pausesNow || this.pause.isWanted;

    this.top?.frame.hide();
    this.path = path;
    const name = this.current;
    this.veil.setShown(name !== undefined);
    this.controls.isCovered = name !== undefined;
    if (!name) return;
    const dialog = this.made.get(name) ?? this.make(name);
    dialog?.frame.show();
    dialog?.opened?.();
    dialog?.refresh?.();
  }

  private make(name: DialogName): Dialog | undefined {
    const context: DialogContext = {
      ...this.context,
      stage: this.controls.stage,
      parent: this.veil,
      open: (next) => this.follow([...this.path, next]),
      close: () => this.follow(this.path.slice(0, -1)),
    };
    const makers: Record<DialogName, () => Dialog | undefined> = {
      quests: () => new QuestDialog(context),
      menu: () => new GameMenu(context, this.pause),
      allies: () => new AlliesDialog(context),
      log: () => createLogDialog(context),
      script: () => createScriptConsole(context),
      keys: () => new KeysDialog(context),
      options: () => createOptionsDialog(context),
      save: () => context.saveDialogs?.save?.(context),
      load: () => context.saveDialogs?.load?.(context),
    };
    const dialog = makers[name]();
    if (!dialog) return undefined;
    dialog.frame
      .clearPoints()
      .setPoint("CENTER", this.veil, "CENTER", 0, DIALOG_RISE)
      .setFlags({ mouse: true });
    this.made.set(name, dialog);
    return dialog;
  }

  private keyDown(press: KeyPress): void {
    if (press.repeat) return;
    const { fdf, settings } = this.context;
    const { key, code = key, shift = false, ctrl: control = false } = press;
    const input = { key, code, shift, control, seconds: fdf.tree.clock.seconds };
    if (this.top?.keyDown?.(input)) return;
    const deed = settings.bindings.actionOf(input)?.deed;
    const keyed = KEYED_DIALOGS.find((name) => name === deed);
    const letter = letterOf(input);
    if (code === "Escape") this.follow(this.path.slice(0, -1));
    else if (keyed) this.follow(this.path.includes(keyed) ? [] : [keyed]);
    // A button's shortcut is a Latin letter, which a layout of another script has only by place.
    else if (letter && letter !== key.toUpperCase()) fdf.tree.input.keyDown({ ...press, key: letter });
  }

  private labelBar(): void {
    const { fdf, settings } = this.context;
    if (this.labelledRevision === settings.revision) return;
    this.labelledRevision = settings.revision;
    for (const [button, name, word] of BAR_BUTTONS) {
      const [key = ""] = settings.keyNamesOf(name);
      fdf.tree.get(button, Button).setText(`${fdf.string(word)}  ${GOLD}${escapeMarkup(key)}|r`);
    }
  }
}
