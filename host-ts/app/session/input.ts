import type { Point } from "../../ui/camera/camera.ts";
import type { KeyInput } from "../../ui/controls/keys.ts";
import type { PointerButton, PointerInput } from "../../ui/controls/pointer.ts";
import { byId } from "../browser/dom.ts";
import { isFullScreen } from "../browser/full-screen.ts";
import type { Session } from "./session.ts";

const BUTTONS: readonly PointerButton[] = ["left", "middle", "right"];
/** A wheel notch, by `deltaMode`: pixels, lines, pages. */
const NOTCH_SIZES = [100, 3, 1];
/** A touchpad's pinch arrives as a wheel with Ctrl held, in far smaller steps. */
const PINCH_GAIN = 6;
const MOST_NOTCHES_AT_ONCE = 12;

type CurrentSession = () => Session | undefined;

function pixelOf(event: MouseEvent): Point {
  return { x: event.clientX, y: event.clientY };
}

function modifiersOf(event: MouseEvent | KeyboardEvent): Pick<KeyInput, "shift" | "control" | "seconds"> {
  return { shift: event.shiftKey, control: event.ctrlKey || event.metaKey, seconds: event.timeStamp / 1000 };
}

function pointerInputOf(event: MouseEvent): PointerInput | undefined {
  const button = BUTTONS[event.button];
  return button && { ...pixelOf(event), ...modifiersOf(event), button };
}

function windowSize(): { width: number; height: number } {
  return { width: window.innerWidth, height: window.innerHeight };
}

function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

/** Not in the middle of a drag, nor while the player is busy in another window. */
function mayScroll(event: MouseEvent): boolean {
  return event.buttons === 0 && !isDialogOpen() && document.hasFocus();
}

// Mouse events rather than pointer events, which do not report a second button pressed during a drag.
export function listenToMouse(current: CurrentSession): void {
  const battlefield = byId("battlefield");
  const isOverBattlefield = (event: Event): boolean => battlefield.contains(event.target as Node);
  let dragging = false;

  battlefield.addEventListener("mousedown", (event) => {
    const input = pointerInputOf(event);
    if (!input) return;
    // Stops the middle button's autoscroll; the focus then has to be taken back by hand.
    event.preventDefault();
    window.focus();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    dragging = true;
    current()?.controls.pointer.press(input);
  });
  // Ctrl may have gone down or up while the keys went elsewhere. This runs before any frame hears of the press.
  const noteControl = (event: MouseEvent): void => {
    const selection = current()?.controls.selection;
    if (selection) selection.isNarrowed = modifiersOf(event).control;
  };
  window.addEventListener("mousedown", noteControl, { capture: true });
  window.addEventListener("mousemove", (event) => {
    const controls = current()?.controls;
    if (!controls) return;
    const isOverWorld = isOverBattlefield(event) && !current()?.ui.hasPointer;
    if (dragging || isOverWorld) controls.pointer.move(pixelOf(event));
    else controls.pointer.position = undefined;
    controls.edge.isFullScreen = isFullScreen();
    if (mayScroll(event)) controls.edge.move(pixelOf(event), windowSize(), isOverWorld);
    else controls.edge.stop();
  });
  window.addEventListener("mouseup", (event) => {
    const input = pointerInputOf(event);
    if (dragging && input) current()?.controls.pointer.release(input);
    dragging &&= event.buttons !== 0;
  });
  document.documentElement.addEventListener("mouseleave", (event) => {
    const controls = current()?.controls;
    if (!controls) return;
    if (mayScroll(event)) controls.edge.leave(pixelOf(event), windowSize());
    controls.pointer.position = undefined;
  });
  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < NOTCH_SIZES[0] / 2;
    const notches = (event.deltaY / NOTCH_SIZES[event.deltaMode]) * (isPinch ? PINCH_GAIN : 1);
    const limited = Math.sign(notches) * Math.min(Math.abs(notches), MOST_NOTCHES_AT_ONCE);
    current()?.controls.rig.zoom(limited, pixelOf(event));
  };
  battlefield.addEventListener("wheel", zoom, { passive: false });
  for (const surface of [battlefield, byId("hud")]) {
    surface.addEventListener("contextmenu", (event) => event.preventDefault());
  }
}

export function listenToKeys(current: CurrentSession): void {
  /** By place: the keys whose presses were ours, and whose repeats must not reach the browser either. */
  const taken = new Set<string>();
  window.addEventListener("keydown", (event) => {
    const controls = current()?.controls;
    if (!controls || isDialogOpen()) return;
    // One of the page's own controls keeps the keys that work it.
    const isOnControl = event.target instanceof Element && event.target.matches("input, select, button");
    if (isOnControl && /^(Space|Enter|Tab|Arrow|Digit|Numpad|Home|End|Backspace)/.test(event.code)) return;
    // A held key repeats, which would pass for a double tap.
    if (!event.repeat) {
      if (controls.keyDown({ code: event.code, key: event.key, ...modifiersOf(event) }))
        taken.add(event.code);
      else taken.delete(event.code);
    }
    if (taken.has(event.code)) event.preventDefault();
  });
  window.addEventListener("keyup", (event) => {
    // Alt opens the browser's menu as it comes up.
    if (current()?.controls.keyUp(event)) event.preventDefault();
  });
  window.addEventListener("blur", () => current()?.controls.releaseAll());
  // A control used with the mouse gives the keyboard back, or Space would press it again.
  const hud = byId("hud");
  hud.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  hud.addEventListener("change", (event) => {
    if (event.target instanceof HTMLElement) event.target.blur();
  });
}
