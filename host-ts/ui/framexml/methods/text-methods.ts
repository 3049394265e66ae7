import { LuaArguments } from "../../../lua/arguments.ts";
import { LuaFunction } from "../../../lua/values.ts";
import { FontString } from "../../frames/font-string.ts";
import { EditBox } from "../../frames/widgets/edit-box.ts";
import { TextArea } from "../../frames/widgets/text-area.ts";
import { assetPath, limitText, type UiContext } from "../context.ts";
import { styleFont } from "../font-holders.ts";
import { type FontHolder, FontObject, fontSize } from "../font-object.ts";
import { JUSTIFY_H, JUSTIFY_V } from "../vocabulary.ts";
import { action, colorAt, insetsGiven, type Methods, methodsOf, widgetAt } from "./method.ts";

/** Laying text out costs about this much for each letter. */
const OPERATIONS_PER_LETTER = 1;
const MOST_MESSAGES = 1024;

export function textGiven(given: LuaArguments, ui: UiContext): string {
  const text = limitText(given.string(0, ""));
  ui.lua.charge(text.length * OPERATIONS_PER_LETTER);
  return text;
}

export function formattedText(given: LuaArguments, ui: UiContext): string {
  const format = ui.lua.globals.get("format");
  if (!(format instanceof LuaFunction)) throw new Error("the global 'format' is not a function");
  return textGiven(new LuaArguments("SetFormattedText", ui.lua.call(format, given.values)), ui);
}

function fontMethods<Self>(holderOf: (self: Self) => FontHolder): Methods<Self> {
  const methods: Methods<FontHolder> = {
    SetFontObject: action((holder, given, ui) => holder.setFont(widgetAt(ui, given, 0, FontObject).stated)),
    SetFont(holder, given, ui) {
      const face = assetPath(ui, given.string(0), "");
      const size = fontSize(given.number(1, holder.font.size));
      holder.setFont({ face, size, outline: given.string(2, "").toUpperCase().includes("OUTLINE") });
      return true;
    },
    GetFont: ({ font }) => [font.face, font.size, font.outline ? "OUTLINE" : ""],
    SetTextHeight: action((holder, given) => holder.setFont({ size: fontSize(given.number(0)) })),
    SetTextColor: action((holder, given) => holder.setFont({ color: colorAt(given, 0) })),
    GetTextColor: ({ font }) => font.color,
    SetShadowColor: action((holder, given) => holder.setFont({ shadowColor: colorAt(given, 0) })),
    SetShadowOffset: action((holder, given) =>
      holder.setFont({ shadowOffset: [given.number(0), given.number(1)] }),
    ),
    SetSpacing: action((holder, given) => holder.setFont({ spacing: given.number(0) })),
    SetJustifyH: action((holder, given) => holder.setFont({ justifyH: given.choice(0, JUSTIFY_H) })),
    SetJustifyV: action((holder, given) => holder.setFont({ justifyV: given.choice(0, JUSTIFY_V) })),
    GetJustifyH: ({ font }) => font.justifyH,
    GetJustifyV: ({ font }) => font.justifyV,
  };
  const onSelf: Methods<Self> = {};
  for (const [name, method] of Object.entries(methods)) {
    onSelf[name] = (self, given, ui) => method(holderOf(self), given, ui);
  }
  return onSelf;
}

export const TEXT_METHODS = [
  methodsOf(FontObject, {
    ...fontMethods((font: FontObject) => font),
    GetName: (font) => font.name,
    GetObjectType: () => "Font",
    CopyFontObject: (font, given, ui) => font.setFont(widgetAt(ui, given, 0, FontObject).stated),
  }),
  methodsOf(FontString, {
    ...fontMethods((text: FontString) => text),
    SetText: action((text, given, ui) => text.setText(textGiven(given, ui))),
    SetFormattedText: action((text, given, ui) => text.setText(formattedText(given, ui))),
    GetText: (text) => text.text || undefined,
    GetStringWidth: (text) => text.textWidth,
    GetStringHeight: (text) => text.naturalHeight(text.width),
    SetVertexColor: action((text, given) => text.setFont({ color: colorAt(given, 0) })),
    SetWordWrap: action((text, given) => text.setOptions({ wrap: given.flag(0) })),
    SetMaxLines: action((text, given) => text.setOptions({ maxLines: given.number(0) })),
  }),
  methodsOf(EditBox, {
    ...fontMethods<EditBox>(styleFont),
    SetText: action((box, given, ui) => box.setText(textGiven(given, ui))),
    GetText: (box) => box.text,
    SetNumber: action((box, given) => box.setText(String(given.number(0)))),
    GetNumber: (box) => Number(box.text) || 0,
    Insert: action((box, given, ui) => box.insert(textGiven(given, ui))),
    HighlightText: action((box, given) => box.select(given.number(0, 0), given.number(1, box.text.length))),
    SetCursorPosition: action((box, given) => box.select(given.number(0))),
    GetCursorPosition: (box) => box.caret,
    SetFocus: action((box) => box.focus()),
    ClearFocus: action((box) => box.focused && box.tree.input.setFocus(undefined)),
    HasFocus: (box) => box.focused,
    SetAutoFocus(_, given) {
      // A box that took the keys whenever it showed would swallow the player's hotkeys.
      if (given.flag(0)) throw new Error("SetAutoFocus(true) is not supported; call SetFocus");
    },
    SetMaxLetters: action((box, given) => box.setStyle({ maxLetters: given.number(0) })),
    SetNumeric: action((box, given) => box.setStyle({ numeric: given.flag(0) })),
    SetPassword: action((box, given) => box.setStyle({ password: given.flag(0) })),
    SetTextInsets: action((box, given) => box.setStyle({ insets: insetsGiven(given) })),
  }),
  methodsOf(TextArea, {
    ...fontMethods<TextArea>(styleFont),
    AddMessage: action((area, given, ui) => area.addText(colorCode(given) + textGiven(given, ui))),
    Clear: action((area) => area.setText("")),
    SetMaxLines(area, given) {
      area.mostEntries = Math.min(Math.max(given.number(0), 1), MOST_MESSAGES);
    },
  }),
];

/** For the red, green and blue that may follow a text. */
export function colorCode(given: LuaArguments, first = 1): string {
  if (typeof given.values[first] !== "number") return "";
  const bytes = [0, 1, 2].map((part) =>
    Math.round(Math.min(Math.max(given.number(first + part), 0), 1) * 255),
  );
  return `|cff${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
