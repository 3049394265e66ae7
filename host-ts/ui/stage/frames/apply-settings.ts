// What each of a record's settings does to a real frame. One that does not suit the frame's kind does nothing.
import { FontString } from "../../frames/font-string.ts";
import { Frame } from "../../frames/frame.ts";
import { POINTS } from "../../frames/geometry.ts";
import type { Anchor, Region } from "../../frames/region.ts";
import type { Font } from "../../frames/text/font.ts";
import { Texture } from "../../frames/texture.ts";
import { Button } from "../../frames/widgets/button.ts";
import { CheckBox } from "../../frames/widgets/check-box.ts";
import { Control } from "../../frames/widgets/control.ts";
import { EditBox } from "../../frames/widgets/edit-box.ts";
import { Model } from "../../frames/widgets/model.ts";
import { PopupMenu } from "../../frames/widgets/popup-menu.ts";
import { Rows } from "../../frames/widgets/rows.ts";
import { Slider } from "../../frames/widgets/slider.ts";
import { StatusBar } from "../../frames/widgets/status-bar.ts";
import { TextArea } from "../../frames/widgets/text-area.ts";
import { TextFrame } from "../../frames/widgets/text-frame.ts";
import type { ValueRange } from "../../frames/widgets/value-range.ts";
import { FRAME_EVENTS, type FrameRecord, type FrameSettings, type SettingName } from "./frame-records.ts";
import { standInForBarModel } from "./model-bar.ts";

export interface BuiltFrame {
  readonly record: FrameRecord;
  readonly region: Region;
  /** As it had them before the script changed anything. */
  readonly ownAnchors: readonly Anchor[];
  readonly ownParent: Frame | undefined;
  readonly takesMouse: boolean;
  /** Its anchors while it has no point. */
  readonly unplaced: readonly Anchor[];
}

type Lookup = (id: number) => Region | undefined;
type Appliers = {
  readonly [Name in SettingName]: (
    built: BuiltFrame,
    value: Required<FrameSettings>[Name],
    lookup: Lookup,
  ) => void;
};

/** Of two points that pin one edge, the earlier in this order holds. */
const POINT_ORDER = Object.keys(POINTS);
const { click, enter, leave, mouseUp, mouseDown, wheel, doubleClick } = FRAME_EVENTS;
const MOUSE_EVENTS: readonly number[] = [click, enter, leave, mouseUp, mouseDown, wheel, doubleClick];
/** For a backdrop whose template gives no size for a repeat. */
const DEFAULT_TILE = 0.064;
const TEXT_HOLDERS = [FontString, TextFrame, Button, EditBox, TextArea] as const;

export function holdsText(region: Region): region is InstanceType<(typeof TEXT_HOLDERS)[number]> {
  return TEXT_HOLDERS.some((kind) => region instanceof kind);
}

export function rangeOf(region: Region): ValueRange | undefined {
  return region instanceof Slider || region instanceof StatusBar ? region.range : undefined;
}

function pictureOf(region: Region): Texture | undefined {
  if (region instanceof StatusBar) return region.fill;
  return region instanceof Texture ? region : undefined;
}

function setFont(region: Region, font: Partial<Font>): void {
  if (region instanceof FontString) region.setFont(font);
  if (region instanceof TextFrame || region instanceof Button) region.label?.setFont(font);
  if (region instanceof EditBox || region instanceof Rows)
    region.setStyle({ font: { ...region.style.font, ...font } });
}

const place: Appliers["placement"] = ({ region, ownAnchors, unplaced }, { isCleared, points }, lookup) => {
  const anchors = isCleared
    ? []
    : ownAnchors.filter((own) => !points.some(({ point }) => point === own.point));
  for (const { relativeTo, ...rest } of points) {
    const target = relativeTo === undefined ? region.tree.safeArea : lookup(relativeTo);
    if (target) anchors.push({ ...rest, relativeTo: target, isUnscaled: relativeTo === undefined });
  }
  anchors.sort((first, second) => POINT_ORDER.indexOf(first.point) - POINT_ORDER.indexOf(second.point));
  // Opposing points that a script sets stretch the frame, whatever size it has.
  if (region.keepsSize) region.relayout();
  region.keepsSize = false;
  region.setAnchors(anchors.length > 0 ? anchors : unplaced);
};

/** A disabled frame lets the pointer through, unless it has a tooltip to show. */
function takeMouse({ region, record, takesMouse }: BuiltFrame): void {
  if (!(region instanceof Frame)) return;
  const { isEnabled = true, tooltip, awaited = [] } = record.settings;
  const isWanted = takesMouse || awaited.some((event) => MOUSE_EVENTS.includes(event));
  const mouse = tooltip !== undefined || (isWanted && isEnabled);
  region.setFlags({ mouse, wheel: region.flags.wheel || awaited.includes(wheel) });
}

/** In the order in which a new frame takes them. */
const APPLIERS: Appliers = {
  parent({ region, ownParent }, id, lookup) {
    const parent = lookup(id) ?? ownParent;
    if (region instanceof Frame && parent instanceof Frame) region.setParent(parent);
  },
  scale: ({ region }, scale) => region instanceof Frame && region.setScale(scale),
  size: ({ region }, size) => region.setSize(...size),
  placement: place,
  // The view stacks all the frames together.
  level: () => {},
  // A tooltip that a script hides still shows under the pointer, as in the game.
  isShown: ({ region, record }, isShown) => region.setSuppressed(!isShown && !record.settings.isTooltip),
  isTooltip: ({ region }) =>
    region instanceof Frame && region.setStrata("TOOLTIP").hide().setSuppressed(false),
  isEnabled(built, isEnabled) {
    if (built.region instanceof Control) built.region.setEnabled(isEnabled);
    takeMouse(built);
  },
  alpha: ({ region }, alpha) => region.setAlpha(alpha),
  font: ({ region }, font) => setFont(region, font),
  mostLetters: ({ region }, maxLetters) => region instanceof EditBox && region.setStyle({ maxLetters }),
  text({ region }, { value, showsEnd }) {
    if (holdsText(region)) region.setText(value);
    if (showsEnd && region instanceof TextArea) region.scrollTo(Infinity);
  },
  texture({ region }, { image, isTiled }) {
    const picture = pictureOf(region);
    if (picture) picture.setImage(image || undefined);
    else if (region instanceof Frame && region.backdrop) {
      const tileSize = isTiled ? region.backdrop.tileSize || DEFAULT_TILE : 0;
      region.setBackdrop({ background: image || undefined, tileSize });
    }
  },
  tint: ({ region }, color) => pictureOf(region)?.set({ color }),
  model({ region }, { file, camera }) {
    if (region instanceof Model) region.set({ file: file || undefined, camera });
    if (region instanceof StatusBar) standInForBarModel(region);
  },
  sequence: ({ region }, sequence) => region instanceof Model && region.set({ sequence }),
  limits: ({ region }, limits) => rangeOf(region)?.setLimits(...limits),
  step: ({ region }, step) => rangeOf(region)?.setStep(step),
  value({ region }, value) {
    if (region instanceof PopupMenu) region.select(value);
    const range = rangeOf(region);
    if (!range) return;
    // It lay on the step that held when it was set.
    const { step } = range;
    range.setStep(0);
    range.setValue(value);
    range.setStep(step);
  },
  isChecked: ({ region }, isChecked) => region instanceof CheckBox && region.setChecked(isChecked),
  tooltip(built, id, lookup) {
    const tooltip = lookup(id);
    if (!(built.region instanceof Frame)) return;
    built.region.tooltip?.hide();
    built.region.tooltip = tooltip instanceof Frame ? tooltip : undefined;
    if (built.region.hovered) tooltip?.show();
    takeMouse(built);
  },
  awaited: takeMouse,
};

export const SETTING_NAMES = Object.keys(APPLIERS) as SettingName[];

export function applySetting<Name extends SettingName>(built: BuiltFrame, name: Name, lookup: Lookup): void {
  const value = built.record.settings[name];
  if (value !== undefined) APPLIERS[name](built, value as Required<FrameSettings>[Name], lookup);
}
