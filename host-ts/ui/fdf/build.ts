import type { Region } from "../frames/region.ts";
import type { PartSlot } from "../frames/widgets/control.ts";
import type { FdfLibrary } from "./library.ts";
import type { Properties } from "./template.ts";
import type { PropertyName } from "./vocabulary.ts";

/** What the code that sets up one region from its template may use. */
export interface Build {
  readonly type: string;
  readonly properties: Properties;
  readonly library: FdfLibrary;
  /** The child that a property names. */
  part(name: string): Region | undefined;
  /** What was written for one of the template's regions. */
  propertiesOf(region: Region | undefined): Properties;
  /** The nearest region of this name. */
  find(name: string): Region | undefined;
}

/** The properties that name a piece of a control's art. */
export const SLOT_OF_PROPERTY: ReadonlyMap<PropertyName, PartSlot> = new Map([
  ["ControlBackdrop", "normal"],
  ["ControlPushedBackdrop", "pushed"],
  ["ControlDisabledBackdrop", "disabled"],
  ["ControlDisabledPushedBackdrop", "disabledPushed"],
  ["ControlMouseOverHighlight", "highlight"],
  ["ControlFocusHighlight", "focus"],
  ["CheckBoxCheckHighlight", "checked"],
  ["CheckBoxDisabledCheckHighlight", "disabledChecked"],
  ["NormalTexture", "normal"],
  ["PushedTexture", "pushed"],
  ["DisabledTexture", "disabled"],
  ["UseHighlight", "highlight"],
  ["CheckedTexture", "checked"],
  ["DisabledCheckedTexture", "disabledChecked"],
]);

/** Every property that names a child. */
export const NAMES_OF_PARTS: readonly PropertyName[] = [
  ...SLOT_OF_PROPERTY.keys(),
  "DialogBackdrop",
  "ButtonText",
  "EditTextFrame",
  "SliderThumbButtonFrame",
  "ScrollBarIncButtonFrame",
  "ScrollBarDecButtonFrame",
  "ListBoxScrollBar",
  "TextAreaScrollBar",
  "ChatDisplayScrollBar",
  "PopupTitleFrame",
  "PopupArrowFrame",
  "PopupMenuFrame",
];
