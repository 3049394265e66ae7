// These listen while events travel down to their target, so the tree hears them before the world does.
import type { KeyPress, MouseButton } from "../../ui/frames/events.ts";
import type { FrameTree } from "../../ui/frames/tree.ts";
import { EditBox } from "../../ui/frames/widgets/edit-box.ts";

const BUTTONS: readonly MouseButton[] = ["left", "middle", "right"];
/** A wheel notch, by `deltaMode`: pixels, lines, pages. */
const NOTCH_SIZES = [100, 3, 1];

type Listen = <Name extends keyof WindowEventMap>(
  name: Name,
  handler: (event: WindowEventMap[Name]) => void,
) => void;

function take(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Sends the page's input to the tree, while `surface` is on the page and until `signal` aborts. */
export class OverlayInput {
  /** Only a real field gets composed text, dead keys and the clipboard. It stays empty and unseen. */
  readonly field = document.createElement("input");

  constructor(
    private readonly tree: FrameTree,
    private readonly surface: HTMLElement,
    signal: AbortSignal,
  ) {
    this.field.className = "frame-typing";
    this.field.tabIndex = -1;
    this.field.autocomplete = "off";
    this.field.ariaLabel = "Text for the game";
    const listen: Listen = (name, handler) => {
      const whileShown = (event: WindowEventMap[typeof name]) => {
        if (!surface.isConnected) return;
        handler(event);
        this.followFocus();
      };
      window.addEventListener(name, whileShown, { capture: true, passive: false, signal });
    };
    this.listenToMouse(listen);
    this.listenToKeys(listen);
    this.listenToText(listen);
  }

  /** Gives the field the page's focus while an edit box has the tree's. */
  followFocus(): void {
    const typing = this.tree.input.focused instanceof EditBox;
    if (typing === (document.activeElement === this.field)) return;
    if (!typing) this.field.blur();
    else if (!document.querySelector("dialog[open]")) this.field.focus({ preventScroll: true });
  }

  private pointOf(event: MouseEvent): [number, number] {
    const { left, top } = this.surface.getBoundingClientRect();
    return this.tree.fromPixels(event.clientX - left, event.clientY - top);
  }

  private listenToMouse(listen: Listen): void {
    const { input } = this.tree;
    // A drag that began on the world stays the world's, even across a frame.
    let worldHolds = false;
    const isOurs = (event: Event) =>
      input.held !== undefined || (event.target === this.surface && !worldHolds);
    listen("mousedown", (event) => {
      const button = BUTTONS[event.button];
      if (button && isOurs(event) && input.pointerDown(...this.pointOf(event), button)) {
        take(event);
        window.focus();
      } else {
        worldHolds = true;
        input.setFocus(undefined);
      }
    });
    listen("mousemove", (event) => {
      worldHolds &&= event.buttons !== 0;
      if (isOurs(event)) input.pointerMove(...this.pointOf(event));
      else input.pointerLeave();
    });
    listen("mouseup", (event) => {
      const button = BUTTONS[event.button];
      if (button && input.held) input.pointerUp(...this.pointOf(event), button);
      worldHolds &&= event.buttons !== 0;
    });
    listen("mouseout", (event) => {
      if (!event.relatedTarget && !input.held) input.pointerLeave();
    });
    listen("wheel", (event) => {
      const notches = -event.deltaY / NOTCH_SIZES[event.deltaMode];
      if (isOurs(event) && input.wheel(...this.pointOf(event), notches)) take(event);
    });
    listen("blur", (event) => {
      if (event.target === window) input.cancelPress();
    });
  }

  private listenToKeys(listen: Listen): void {
    const { input } = this.tree;
    const isOurs = (event: KeyboardEvent) => event.target === this.field || event.target === document.body;
    const pressOf = (event: KeyboardEvent): KeyPress => ({
      key: event.key,
      code: event.code,
      repeat: event.repeat,
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
      alt: event.altKey,
    });
    listen("keydown", (event) => {
      if (!isOurs(event)) return;
      const press = pressOf(event);
      if (!event.isComposing && !input.keyDown(press)) return;
      event.stopPropagation();
      // What makes text must reach the field; the browser keeps its own shortcuts.
      const makesText = event.target === this.field && !/^(?:Tab|Enter|Escape|Alt|F\d+)$/.test(event.key);
      if (!makesText && !press.ctrl) event.preventDefault();
    });
    // The world hears of every release too, or a key held as a box took the focus would stick.
    listen("keyup", (event) => {
      if (isOurs(event)) input.keyUp(pressOf(event));
    });
  }

  private listenToText(listen: Listen): void {
    const { field } = this;
    const { input } = this.tree;
    const flush = (event: Event) => {
      if (event.target !== field || (event instanceof InputEvent && event.isComposing)) return;
      if (field.value !== "") input.text(field.value);
      field.value = "";
    };
    listen("input", flush);
    listen("compositionend", flush);
    for (const name of ["copy", "cut"] as const) {
      listen(name, (event) => {
        const box = input.focused;
        if (!(box instanceof EditBox && event instanceof ClipboardEvent) || box.selectedText === "") return;
        event.clipboardData?.setData("text/plain", box.selectedText);
        event.preventDefault();
        if (name === "cut") input.text("");
      });
    }
  }
}
