import type { Point } from "../ui/camera.ts";
import type { KeyInput } from "../ui/keys.ts";
import type { PointerButton, PointerInput } from "../ui/pointer.ts";
import { byId, closeDialogs } from "./dom.ts";
import type { Session } from "./session.ts";

const BUTTONS: readonly PointerButton[] = ["left", "middle", "right"];
const EDGE_PIXELS = 6;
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

function edgeOf(position: number, size: number): number {
  return Number(position >= size - EDGE_PIXELS) - Number(position < EDGE_PIXELS);
}

function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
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
  window.addEventListener("mousemove", (event) => {
    const controls = current()?.controls;
    if (!controls) return;
    const isOverWorld = isOverBattlefield(event) && !current()?.ui.hasPointer;
    if (dragging || isOverWorld) controls.pointer.move(pixelOf(event));
    else controls.pointer.position = undefined;
    controls.edge =
      event.buttons === 0 && isOverBattlefield(event)
        ? { x: edgeOf(event.clientX, window.innerWidth), y: -edgeOf(event.clientY, window.innerHeight) }
        : { x: 0, y: 0 };
  });
  window.addEventListener("mouseup", (event) => {
    const input = pointerInputOf(event);
    if (dragging && input) current()?.controls.pointer.release(input);
    dragging &&= event.buttons !== 0;
  });
  document.documentElement.addEventListener("mouseleave", () => {
    const controls = current()?.controls;
    if (!controls) return;
    controls.edge = { x: 0, y: 0 };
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

/** `pageKey` is offered each press that the match has no use for, and says whether it took it. */
export function listenToKeys(
  current: CurrentSession,
  pageKey: (session: Session, event: KeyboardEvent) => boolean,
): void {
  window.addEventListener("keydown", (event) => {
    const session = current();
    if (event.code === "F1" && isDialogOpen()) {
      event.preventDefault();
      if (!event.repeat) closeDialogs();
      return;
    }
    if (!session || isDialogOpen()) return;
    // A control reached with Tab keeps the keys that work it.
    const isOnControl = event.target instanceof Element && event.target.matches("input, select, button");
    if (isOnControl && /^(Space|Enter|Arrow|Digit|Home)/.test(event.code)) return;
    if (event.key === "Alt") {
      session.showAllBars = true;
      event.preventDefault();
    }
    // A held key repeats, which would pass for a double tap.
    const isRepeatedTap = event.repeat && !event.code.startsWith("Arrow");
    if (isRepeatedTap) return;
    const input = { code: event.code, key: event.key, ...modifiersOf(event) };
    if (session.controls.keyDown(input) || (!input.control && pageKey(session, event)))
      event.preventDefault();
  });
  window.addEventListener("keyup", (event) => {
    const session = current();
    if (!session) return;
    session.controls.keyUp(event);
    if (event.key === "Alt") {
      session.showAllBars = false;
      event.preventDefault();
    }
  });
  window.addEventListener("blur", () => {
    const session = current();
    if (!session) return;
    session.controls.releaseAll();
    session.showAllBars = false;
  });
  // A control used with the mouse gives the keyboard back, or Space would press it again.
  const hud = byId("hud");
  hud.addEventListener("mousedown", (event) => {
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  });
  hud.addEventListener("change", (event) => {
    if (event.target instanceof HTMLElement) event.target.blur();
  });
}
