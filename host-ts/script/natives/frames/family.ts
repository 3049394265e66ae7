// Making, finding and destroying frames, and their parents and children.
import { DEEPEST_NESTING, Frame } from "../../../ui/frames/frame.ts";
import type { Region } from "../../../ui/frames/region.ts";
import type { BuiltFrame } from "../../../ui/stage/frames/apply-settings.ts";
import { partsOf } from "../../../ui/stage/frames/built-frames.ts";
import { type Recipe, scriptFrames } from "../../../ui/stage/frames/frame-records.ts";
import { childrenInOrder } from "../../../ui/stage/frames/stacking.ts";
import {
  GAME_UI,
  HIDDEN_WITH_ORIGINS,
  ORIGIN_FRAMES,
  STOCK_ALIASES,
} from "../../../ui/stage/frames/stock-frames.ts";
import { ScriptFault } from "../../runtime/engine.ts";
import { destroyHandle } from "../../runtime/handles.ts";
import { BOOLEAN, enumerated, INTEGER, NOTHING, optional, STRING } from "../../runtime/kinds.ts";
import { moot, native, type Subject } from "../../runtime/native.ts";
import type { Script } from "../../runtime/script.ts";
import { forgetEvents } from "./events.ts";
import { addFrame, change, FRAME, frameOf, modelOf, stockFrame } from "./frame-model.ts";

/** Counting every frame, and every named texture and string, within those that the script makes. */
const MOST_FRAMES = 30_000;
const OPERATIONS_FOR_A_FRAME = 100;
/** Of each kind of origin frame that the console lacks, the game has no more than this many. */
const MOST_ORIGINS = 7;
const ORIGIN_TYPES = 23;
/** No frame has this id, so as a parent it means the one that the frame had at first. */
const NO_FRAME = 0;

function generationsOf(frame: Frame): number {
  let below = 0;
  for (const child of frame.children) below = Math.max(below, generationsOf(child));
  return below + 1;
}

function setParent(script: Script, frame: BuiltFrame, parent: BuiltFrame): void {
  const [inner, outer] = [frame.region, parent.region];
  if (!(inner instanceof Frame && outer instanceof Frame) || outer.isWithin(inner)) return;
  script.threads.charge(partsOf(inner).length);
  const fits = outer.depth + generationsOf(inner) < DEEPEST_NESTING;
  if (fits && inner !== modelOf(script).gameUi) change(script, frame, "parent", parent.record.id);
}

function create(script: Script, owner: BuiltFrame | undefined, wanted: Omit<Recipe, "tocCount">) {
  const { records, tocs } = scriptFrames(script.stage);
  if (records.size >= MOST_FRAMES)
    throw new ScriptFault(`the script holds ${MOST_FRAMES} frames, which is the most; another was not made`);
  const recipe = { ...wanted, tocCount: tocs.length };
  const region = modelOf(script).make(recipe);
  if (!region) return undefined;
  const parts: number[] = [];
  const frame = addFrame(script, { kind: "made", recipe, parts }, region);
  for (const part of partsOf(region)) parts.push(addFrame(script, { kind: "part" }, part).record.id);
  script.threads.charge((parts.length + 1) * OPERATIONS_FOR_A_FRAME);
  if (owner) setParent(script, frame, owner);
  return frame;
}

/** What is inside it goes too, and so do the parts that it was made with, wherever they now are. */
function destroy(script: Script, frame: BuiltFrame): void {
  const model = modelOf(script);
  const frames = scriptFrames(script.stage);
  const doomed = new Set([frame]);
  const doom = (id: number | undefined) => {
    const found = model.byId.get(id ?? NO_FRAME);
    if (found) doomed.add(found);
  };
  for (const next of doomed) {
    const { record, region } = next;
    if (record.source.kind === "stock") {
      // The HUD still needs it.
      change(script, next, "isShown", false);
      if (record.settings.parent) change(script, next, "parent", NO_FRAME);
      continue;
    }
    if (record.source.kind === "made") record.source.parts.forEach(doom);
    if (region instanceof Frame)
      for (const inner of [...region.regions, ...region.children]) doom(model.idOf(inner));
  }
  for (const { record } of doomed) {
    if (record.source.kind === "stock") continue;
    forgetEvents(script, record);
    model.remove(record.id);
    frames.records.delete(record.id);
    frames.changes.delete(record.id);
    destroyHandle(script, { id: record.id, type: FRAME.type });
  }
  frames.removals++;
  script.threads.charge(model.byId.size);
  for (const other of model.byId.values()) letGoOfDestroyed(script, other);
}

function letGoOfDestroyed(script: Script, frame: BuiltFrame): void {
  const { records } = scriptFrames(script.stage);
  const { placement, tooltip } = frame.record.settings;
  if (tooltip && !records.has(tooltip)) change(script, frame, "tooltip", NO_FRAME);
  const points = placement?.points.filter(({ relativeTo }) => !relativeTo || records.has(relativeTo));
  if (placement && points && points.length < placement.points.length)
    change(script, frame, "placement", { ...placement, points });
}

/** The latest of that name that is still there. */
function named(script: Script, name: string, context: number): Region | undefined {
  const model = modelOf(script);
  let found = model.tree.find(name, context);
  if (found) return found;
  script.threads.charge(model.byId.size);
  for (const { region } of model.byId.values())
    if (region.name === name && region.context === context && region.serial > (found?.serial ?? 0))
      found = region;
  return found ?? model.stockFrame(STOCK_ALIASES.get(name) ?? name, context);
}

function childrenOf(script: Script, { region }: BuiltFrame): Frame[] {
  if (!(region instanceof Frame)) return [];
  const model = modelOf(script);
  script.threads.charge(region.children.size);
  return childrenInOrder(model, region).filter(
    (child) => model.idOf(child) !== undefined || model.stockFrame(child.name ?? "", child.context) === child,
  );
}

function originFrame(script: Script, type: number, index: number): BuiltFrame | undefined {
  if (type < 0 || type >= ORIGIN_TYPES) return undefined;
  const names = ORIGIN_FRAMES[type];
  const at = Math.max(Math.min(index, (names?.length ?? MOST_ORIGINS) - 1), 0);
  if (!names) script.game.missing.report("frame", `origin frame type ${type}`);
  return stockFrame(script, names?.[at] ?? `OriginFrame${type}_${at}`);
}

export const family: Subject = {
  title: "Frames: making and finding",
  natives: {
    BlzCreateFrame: native(
      [STRING, optional(FRAME), INTEGER, INTEGER],
      FRAME,
      (script, template, owner, level, context) => {
        const frame = create(script, owner, { template, context });
        if (frame && level !== 0) change(script, frame, "level", level);
        return frame;
      },
    ),
    BlzCreateSimpleFrame: native(
      [STRING, optional(FRAME), INTEGER],
      FRAME,
      (script, template, owner, context) => create(script, owner, { template, context }),
    ),
    BlzCreateFrameByType: native(
      [STRING, STRING, optional(FRAME), STRING, INTEGER],
      FRAME,
      (script, type, name, owner, template, context) =>
        create(script, owner, { type, name, template, context }),
    ),
    BlzDestroyFrame: native([FRAME], NOTHING, destroy),
    BlzGetFrameByName: native([STRING, INTEGER], FRAME, (script, name, context) =>
      frameOf(script, named(script, name, context)),
    ),
    BlzFrameGetName: native([FRAME], STRING, (_, { region }) => region.name ?? ""),
    BlzGetOriginFrame: native([enumerated("originframetype"), INTEGER], FRAME, originFrame),
    BlzHideOriginFrames: native([BOOLEAN], NOTHING, (script, isHidden) => {
      for (const name of HIDDEN_WITH_ORIGINS) change(script, stockFrame(script, name), "isShown", !isHidden);
    }),
    BlzEnableUIAutoPosition: moot([BOOLEAN], "the console never takes back a frame that a script has moved"),
    BlzFrameSetParent: native([FRAME, FRAME], NOTHING, setParent),
    BlzFrameGetParent: native([FRAME], FRAME, (script, { region }) => {
      if (region === modelOf(script).gameUi) return undefined;
      return frameOf(script, region.parent) ?? stockFrame(script, GAME_UI);
    }),
    BlzFrameGetChildrenCount: native([FRAME], INTEGER, (script, frame) => childrenOf(script, frame).length),
    BlzFrameGetChild: native([FRAME, INTEGER], FRAME, (script, frame, index) =>
      frameOf(script, childrenOf(script, frame)[index]),
    ),
  },
};
