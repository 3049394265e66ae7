// What a frame shows: text, pictures, models and values.
import { given } from "../../../ui/fdf/template.ts";
import { type Color, clamp } from "../../../ui/frames/geometry.ts";
import type { Font } from "../../../ui/frames/text/font.ts";
import { EditBox } from "../../../ui/frames/widgets/edit-box.ts";
import { Model } from "../../../ui/frames/widgets/model.ts";
import { PopupMenu } from "../../../ui/frames/widgets/popup-menu.ts";
import { Slider } from "../../../ui/frames/widgets/slider.ts";
import { TextArea } from "../../../ui/frames/widgets/text-area.ts";
import { type BuiltFrame, holdsText, rangeOf } from "../../../ui/stage/frames/apply-settings.ts";
import { FRAME_EVENTS, frameCues } from "../../../ui/stage/frames/frame-records.ts";
import { TINY_FRAME } from "../../../ui/stage/frames/model-bar.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, REAL, STRING, TEXT } from "../../runtime/kinds.ts";
import { native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { announce } from "./events.ts";
import { change, FRAME } from "./frame-model.ts";

const BYTE = 255;
const LARGEST_FONT = 0.2;
/** As much as the tree shows. */
const LONGEST_TEXT = 20_000;
const OUTLINE_FLAG = 1;
const ALIGNMENT = enumerated("textaligntype");
const VERTICAL: Readonly<Record<number, Font["justifyV"] | undefined>> = {
  0: "TOP",
  1: "MIDDLE",
  2: "BOTTOM",
};
const HORIZONTAL: Readonly<Record<number, Font["justifyH"] | undefined>> = {
  3: "LEFT",
  4: "CENTER",
  5: "RIGHT",
};
/** The later numbers are the front end's. */
const SEQUENCES = ["Birth", "Death", "Stand", "Morph", "Alternate"];

/** From 0xAARRGGBB. */
function colorOf(packed: number): Color {
  const channel = (shift: number) => ((packed >>> shift) & BYTE) / BYTE;
  return [channel(16), channel(8), channel(0), channel(24)];
}

function changeFont(script: Script, frame: BuiltFrame, changes: Partial<Font>): void {
  change(script, frame, "font", { ...frame.record.settings.font, ...given(changes) });
}

function setText(script: Script, frame: BuiltFrame, text: string, showsEnd = false): void {
  const { region } = frame;
  if (!holdsText(region)) return;
  const before = region.text;
  // These two take their text apart at once.
  if (region instanceof TextArea || region instanceof EditBox) script.threads.charge(text.length);
  change(script, frame, "text", { value: text.slice(0, LONGEST_TEXT), showsEnd });
  if (region instanceof EditBox && region.text !== before)
    announce(script, frame, FRAME_EVENTS.textChanged, region.text);
}

/** Keeps the value that the change leaves, which lies within the limits and on the step. */
function adjustRange(script: Script, frame: BuiltFrame, adjust: () => void): void {
  const range = rangeOf(frame.region);
  if (!range) return;
  const before = range.value;
  adjust();
  change(script, frame, "value", range.value);
  if (frame.region instanceof Slider && range.value !== before)
    announce(script, frame, FRAME_EVENTS.valueChanged, range.value);
}

export const contents: Subject = {
  title: "Frames: contents",
  natives: {
    BlzFrameSetText: native([FRAME, TEXT], NOTHING, (script, frame, text) => setText(script, frame, text)),
    BlzFrameGetText: native([FRAME], STRING, (_, { region }) => (holdsText(region) ? region.text : "")),
    BlzFrameAddText: native([FRAME, TEXT], NOTHING, (script, frame, line) => {
      if (!(frame.region instanceof TextArea)) return;
      const { text, mostEntries } = frame.region;
      const lines = text === "" ? [line] : [...text.split("\n"), line];
      setText(script, frame, lines.slice(-mostEntries).join("\n").slice(-LONGEST_TEXT), true);
    }),
    BlzFrameSetTextSizeLimit: native([FRAME, INTEGER], NOTHING, (script, frame, most) =>
      change(script, frame, "mostLetters", Math.max(most, 0)),
    ),
    BlzFrameGetTextSizeLimit: native([FRAME], INTEGER, (_, { region }) =>
      region instanceof EditBox ? region.style.maxLetters : 0,
    ),
    BlzFrameSetTextColor: native([FRAME, INTEGER], NOTHING, (script, frame, packed) =>
      changeFont(script, frame, { color: colorOf(packed) }),
    ),
    BlzFrameSetFont: native([FRAME, STRING, REAL, INTEGER], NOTHING, (script, frame, face, size, flags) =>
      changeFont(script, frame, {
        face: face || undefined,
        size: size > 0 ? Math.min(size, LARGEST_FONT) : undefined,
        outline: (flags & OUTLINE_FLAG) !== 0,
      }),
    ),
    BlzFrameSetTextAlignment: native([FRAME, ALIGNMENT, ALIGNMENT], NOTHING, (script, frame, up, across) =>
      changeFont(script, frame, { justifyV: VERTICAL[up], justifyH: HORIZONTAL[across] }),
    ),
    BlzFrameSetFocus: native([FRAME, BOOLEAN], NOTHING, ({ stage }, { record }, isFocused) =>
      frameCues.give(stage, { id: record.id, act: isFocused ? "focus" : "blur" }),
    ),
    BlzConvertColor: native([INTEGER, INTEGER, INTEGER, INTEGER], INTEGER, (_, ...channels) =>
      channels.reduce((packed, channel) => (packed << 8) | clamp(channel, 0, BYTE), 0),
    ),
    BlzFrameSetTexture: native([FRAME, STRING, INTEGER, BOOLEAN], NOTHING, (script, frame, image, flag) =>
      change(script, frame, "texture", { image, isTiled: flag === 1 }),
    ),
    BlzFrameSetVertexColor: native([FRAME, INTEGER], NOTHING, (script, frame, packed) =>
      change(script, frame, "tint", colorOf(packed)),
    ),
    BlzFrameSetModel: native([FRAME, STRING, INTEGER], NOTHING, (script, frame, file, camera) => {
      const { width } = frame.region.authoredSize;
      if (frame.region instanceof Model && width > 0 && width < TINY_FRAME)
        script.game.missing.report("frame", "a model that is drawn beyond its frame");
      change(script, frame, "model", { file, camera });
    }),
    BlzFrameSetSpriteAnimate: native([FRAME, INTEGER, INTEGER], NOTHING, (script, frame, token) =>
      change(script, frame, "sequence", SEQUENCES[token] ?? ""),
    ),
    BlzFrameSetValue: native([FRAME, REAL], NOTHING, (script, frame, value) => {
      if (frame.region instanceof PopupMenu) change(script, frame, "value", Math.trunc(value));
      else adjustRange(script, frame, () => rangeOf(frame.region)?.setValue(value));
    }),
    BlzFrameGetValue: native([FRAME], REAL, (_, { region }) =>
      region instanceof PopupMenu ? region.selected : rangeOf(region)?.value,
    ),
    BlzFrameSetMinMaxValue: native([FRAME, REAL, REAL], NOTHING, (script, frame, min, max) =>
      adjustRange(script, frame, () => change(script, frame, "limits", [min, max])),
    ),
    BlzFrameSetStepSize: native([FRAME, REAL], NOTHING, (script, frame, step) =>
      change(script, frame, "step", step),
    ),
  },
};
