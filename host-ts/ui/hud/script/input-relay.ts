import type { Point } from "../../camera/camera.ts";
import {
  awaitedInput,
  forcedKeys,
  INPUTS,
  type SendInput,
  selectionChanges,
  trackables,
} from "../../stage/script-input.ts";
import { ESCAPE } from "../card/card-button.ts";
import type { HudContext, Panel } from "../context.ts";
import { virtualKeyOf } from "./virtual-keys.ts";

/** Each `mousebuttontype`. */
const BUTTONS = { left: 1, middle: 2, right: 3 } as const;
/** Half a tile, which is what the models that maps tile the ground with cover. */
const TRACKABLE_REACH = 64;
const MODIFIER_BITS = { shift: 1, control: 2, alt: 4 } as const;

/** Tells the script of the keys and the mouse, as far as it cares, and presses the keys that it forces. */
export function createInputRelay(context: HudContext, send: SendInput): Panel {
  const { game, stage, tree, controls, modifiers } = context;
  const { pointer, picker, card } = controls;
  let moved: { tick: number; pixel?: Point } = { tick: -1 };
  let tracked = 0;

  function modifierBits(): number {
    const { shift, control, alt } = MODIFIER_BITS;
    return (modifiers.shift ? shift : 0) | (modifiers.control ? control : 0) | (modifiers.alt ? alt : 0);
  }

  function sendMouse(action: string, button: number, pixel: Point): void {
    const { x, y } = picker.groundAt(pixel);
    send(INPUTS.mouse, [action, button, x, y]);
  }

  /** The nearest within reach, or 0. */
  function trackableAt(pixel: Point): number {
    if (trackables(stage).length === 0) return 0;
    const ground = picker.groundAt(pixel);
    let nearest = { id: 0, distance: TRACKABLE_REACH };
    for (const { id, x, y } of trackables(stage)) {
      const distance = Math.max(Math.abs(x - ground.x), Math.abs(y - ground.y));
      if (distance <= nearest.distance) nearest = { id, distance };
    }
    return nearest.id;
  }

  function force(key: string): void {
    const code = key === "Escape" ? key : `${/\d/.test(key) ? "Digit" : "Key"}${key}`;
    if (tree.input.keyDown({ key, code })) return;
    controls.keyed.raise({ key, code }, true);
    // By the button's own letter, whatever the player has bound.
    card.pressHotkey(key === "Escape" ? ESCAPE : key, false);
  }

  controls.keyed.listen((input, isDown) => {
    const awaited = awaitedInput(stage);
    if (awaited.escape && isDown && input.code === "Escape") send(INPUTS.escape, []);
    const key = virtualKeyOf(input);
    if (key && (awaited.keys || (awaited.arrows && input.code.startsWith("Arrow"))))
      send(INPUTS.key, [key, modifierBits(), isDown]);
  });
  pointer.buttoned.listen((input, isDown) => {
    if (awaitedInput(stage).clicks) sendMouse(isDown ? "down" : "up", BUTTONS[input.button], input);
    const hit = isDown && input.button === "left" && trackableAt(input);
    if (hit) send(INPUTS.trackable, [hit, true]);
  });

  return {
    animate() {
      // A key is meant for what the script has just selected.
      if (selectionChanges(stage).added.size === 0) for (const key of forcedKeys.take(stage)) force(key);
      const pixel = pointer.position;
      if (!pixel || pixel === moved.pixel || game.tick === moved.tick) return;
      moved = { tick: game.tick, pixel };
      if (awaitedInput(stage).moves) sendMouse("move", 0, pixel);
      const before = tracked;
      tracked = trackableAt(pixel);
      if (tracked !== 0 && tracked !== before) send(INPUTS.trackable, [tracked, false]);
    },
  };
}
