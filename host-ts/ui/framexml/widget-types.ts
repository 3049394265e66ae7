import type { FrameKind } from "../frames/kinds.ts";

/** FrameXML's frame types, and the kind of frame that each is in the tree. */
export const FRAME_TYPES = {
  Frame: "Frame",
  Button: "Button",
  CheckButton: "CheckBox",
  EditBox: "EditBox",
  Slider: "Slider",
  StatusBar: "StatusBar",
  ScrollFrame: "ScrollFrame",
  ScrollingMessageFrame: "TextArea",
  GameTooltip: "Tooltip",
  Cooldown: "Cooldown",
  Model: "Model",
  PlayerModel: "Model",
  ColorSelect: "Frame",
} as const satisfies Record<string, FrameKind>;

export type FrameType = keyof typeof FRAME_TYPES;
export type WidgetType = FrameType | "Texture" | "FontString" | "Font";

export const FRAME_TYPE_NAMES = Object.keys(FRAME_TYPES) as FrameType[];

/** The one of `choices` that `name` spells, in any letter case. */
export function spelledAs<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  return choices.find((choice) => choice.toLowerCase() === name.toLowerCase());
}
