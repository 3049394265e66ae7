import type { LuaValue } from "../../lua/values.ts";
import type { EventName, Handler, KeyPress, MouseButton } from "../frames/events.ts";
import type { Frame } from "../frames/frame.ts";

export const BUTTON_NAMES = { left: "LeftButton", middle: "MiddleButton", right: "RightButton" } as const;

type Fire = (...values: LuaValue[]) => void;

export interface HandlerKind {
  /** After `self`. An inline body uses these names without declaring them. */
  readonly parameters: string;
  /** Makes the frame's events fire it. Absent for those that the runtime fires itself. */
  readonly connect?: (frame: Frame, fire: Fire) => void;
}

function relay<Name extends EventName>(
  parameters: string,
  event: Name,
  listener: (fire: Fire) => Handler<Name>,
): HandlerKind {
  return { parameters, connect: (frame, fire) => frame.on(event, listener(fire)) };
}

const asItIs = (fire: Fire) => fire;
const withButton = (fire: Fire) => (button: MouseButton) => fire(BUTTON_NAMES[button]);
const withMotion = (fire: Fire) => () => fire(true);
const withKey = (fire: Fire) => (press: KeyPress) =>
  fire(press.key === " " ? "SPACE" : press.key.replace(/^Arrow/, "").toUpperCase());

export const HANDLER_KINDS = {
  OnLoad: { parameters: "" },
  OnEvent: { parameters: "event, ..." },
  OnUpdate: { parameters: "elapsed" },
  OnAttributeChanged: { parameters: "name, value" },
  OnColorSelect: { parameters: "r, g, b" },
  PreClick: { parameters: "button, down" },
  OnClick: { parameters: "button, down" },
  PostClick: { parameters: "button, down" },
  OnDragStart: { parameters: "button" },
  OnDragStop: { parameters: "" },
  OnReceiveDrag: { parameters: "" },
  OnShow: relay("", "show", asItIs),
  OnHide: relay("", "hide", asItIs),
  OnSizeChanged: relay("width, height", "sizeChanged", asItIs),
  OnEnter: relay("motion", "enter", withMotion),
  OnLeave: relay("motion", "leave", withMotion),
  OnMouseDown: relay("button", "mouseDown", withButton),
  OnMouseUp: relay("button", "mouseUp", withButton),
  OnDoubleClick: relay("button", "doubleClick", withButton),
  OnMouseWheel: relay("delta", "wheel", (fire) => (notches) => fire(Math.sign(notches))),
  OnKeyDown: relay("key", "keyDown", withKey),
  OnKeyUp: relay("key", "keyUp", withKey),
  OnChar: relay("text", "char", asItIs),
  OnEditFocusGained: relay("", "focusGained", asItIs),
  OnEditFocusLost: relay("", "focusLost", asItIs),
  OnEnterPressed: relay("", "enterPressed", asItIs),
  OnEscapePressed: relay("", "escapePressed", asItIs),
  OnTabPressed: relay("", "tabPressed", asItIs),
  OnTextChanged: relay("userInput", "textChanged", asItIs),
  OnValueChanged: relay("value", "valueChanged", asItIs),
  OnHorizontalScroll: relay("offset", "scrolled", (fire) => (horizontal) => fire(horizontal)),
  OnVerticalScroll: relay("offset", "scrolled", (fire) => (_, vertical) => fire(vertical)),
} satisfies Record<string, HandlerKind>;

export type HandlerName = keyof typeof HANDLER_KINDS;
export const HANDLER_NAMES = Object.keys(HANDLER_KINDS) as HandlerName[];
